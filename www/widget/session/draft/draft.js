// The two fields. Typing changes the one typed in, and anything else replaces both, as one step of the history.

import * as v from "valibot";
import { PLAIN_PUZZLE, sameTokens } from "../../puzzle/plain.js";
import { EXAMPLES } from "../../puzzle/presets.js";
import { powerField, skippedIn, tokensField } from "../../puzzle/field.js";
import { SAVED_FIELDS, isOwn, powerOf, puzzleOf, read, written } from "./fields.js";
import { History } from "./history.js";

/** @import { Parsed } from "../../../api/index.js" */
/** @import { PlainPuzzle } from "../../puzzle/plain.js" */
/** @import { Field } from "../../puzzle/field.js" */
/** @import { Fields, Origin } from "./fields.js" */
/** @import { Way } from "./history.js" */

export const SAVED_DRAFT = v.object({
  fields: SAVED_FIELDS,
  back: v.array(SAVED_FIELDS),
  forward: v.array(SAVED_FIELDS),
  given: v.nullable(PLAIN_PUZZLE),
});

/** @param {unknown} given */
const isGiven = (given) => given !== null && given !== undefined;

export class Draft {
  /** @type {Fields} */
  #fields = { tokens: tokensField(EXAMPLES.trade.tokens), power: null, origin: "default", edited: false };

  #history = new History();

  /** The host's `power` setting, which wins over a power inside its `tokens`. */
  #hostPower = /** @type {unknown} */ (null);

  /** @type {PlainPuzzle | null} */
  #given = null;

  #typing = false;

  get tokens() {
    return this.#fields.tokens;
  }

  get power() {
    return powerOf(this.#fields);
  }

  get origin() {
    return this.#fields.origin;
  }

  get edited() {
    return this.#fields.edited;
  }

  /** Whether the user or the host wrote this puzzle, and it is not one of ours. */
  get isOwn() {
    return isOwn(this.#fields);
  }

  /** Whether the last change was typed. The browser can undo that by itself. */
  get typing() {
    return this.#typing;
  }

  get puzzle() {
    return puzzleOf(this.#fields);
  }

  /** @returns {Pick<History, "has" | "stepsToOwn">} */
  get history() {
    return this.#history;
  }

  /** The puzzle that the host set, if it set one. */
  get given() {
    return this.#given;
  }

  /** Why the module cannot start, which is no fault of either field. */
  get startError() {
    const { error } = this.tokens;
    return error?.field ? null : error;
  }

  /** The power's error, unless it is absent only because the text that holds it is bad. */
  get powerError() {
    return this.startError || (this.tokens.error && !this.#fields.power) ? null : this.power.error;
  }

  /** A power that the tokens' text gives, and that the power field does not hold. */
  get otherPower() {
    const named = this.tokens.value?.power ?? null;
    return named === this.power.value ? null : named;
  }

  /** @returns {v.InferOutput<typeof SAVED_DRAFT>} */
  get saved() {
    const { back, forward } = this.#history;
    return { fields: written(this.#fields), back: [...back], forward: [...forward], given: this.#given };
  }

  /** @param {v.InferOutput<typeof SAVED_DRAFT>} saved */
  resume({ fields, back, forward, given }) {
    this.#put(read(fields));
    this.#history = new History([...back], [...forward]);
    this.#given = given;
  }

  /** @param {unknown} given The host's setting. */
  setTokens(given) {
    const tokens = tokensField(given ?? EXAMPLES.trade.tokens);
    if (isGiven(given) && this.#isEcho(given, tokens)) return;
    const kept = isGiven(tokens.value?.power) ? null : this.#fields.power;
    this.#put({
      tokens,
      ...(isGiven(this.#hostPower) ? { power: this.power, powerBy: "host" } : { power: kept }),
      origin: isGiven(given) ? "host" : "default",
      edited: false,
    });
    // The way back would lead to a puzzle that the host has withdrawn.
    this.#history = new History();
    this.#noteGiven();
  }

  /** @param {unknown} given The host's setting. */
  setPower(given) {
    this.#hostPower = given;
    if (isGiven(given) && given === this.power.value) return;
    const chosen = isGiven(given);
    this.#put({ ...this.#fields, power: chosen ? powerField(given) : null, powerBy: chosen ? "host" : null });
    this.#noteGiven();
  }

  /** @param {string} text If it is down to one letter, the user has begun another puzzle. */
  typeTokens(text) {
    const powerBy = this.#fields.powerBy === "user" && text.trim().length > 1 ? "user" : null;
    /** @type {Fields} */
    const fields = { tokens: tokensField(text), power: this.power, powerBy, origin: "typed", edited: true };
    // The power on show stays when the text stops giving one. But Backspace passes 50 and 5 on its way through 500.
    const isBackspace = text === this.tokens.text.slice(0, -1);
    this.#type({ ...fields, power: (isBackspace && this.#fields.power) || powerOf(fields) });
  }

  /** @param {string} text */
  typePower(text) {
    this.#type({ ...this.#fields, power: powerField(text), powerBy: "user" });
  }

  /**
   * A number that was passed over may have been meant as the power, so the old power is then not used.
   * @param {Field<Parsed>} tokens
   */
  paste(tokens) {
    const inDoubt = skippedIn(tokens).some((text) => /\p{Nd}/u.test(text));
    const power = powerField(tokens.value?.power ?? (inDoubt ? "" : this.power.text));
    this.#replace({ tokens, power, origin: "pasted", edited: false });
  }

  /**
   * @param {{ tokens: readonly number[] | string, power: number | string }} puzzle
   * @param {Origin} origin
   */
  load({ tokens, power }, origin) {
    this.#replace({ tokens: tokensField(tokens), power: powerField(power), origin, edited: false });
  }

  /**
   * @param {Way} way
   * @param {number} [steps]
   */
  travel(way, steps = 1) {
    this.#put(read(this.#history.travel(way, steps, written(this.#fields))));
  }

  /** @param {Fields} fields */
  #put(fields) {
    this.#fields = fields;
    this.#typing = false;
  }

  /** @param {Omit<Fields, "edited">} fields */
  #type(fields) {
    this.#fields = { ...fields, edited: true };
    this.#typing = true;
  }

  /** @param {Fields} fields */
  #replace(fields) {
    const isSame = this.tokens.text === fields.tokens.text && this.power.text === fields.power?.text;
    const wasJustCleared = !this.tokens.text && this.origin === "typed" && !this.edited;
    if (isSame && isOwn(this.#fields)) return;
    if (!isSame && !wasJustCleared) this.#history.add(written(this.#fields));
    this.#put(fields);
  }

  #noteGiven() {
    this.#given = this.origin === "default" ? null : this.puzzle;
  }

  /**
   * A framework that hands back what the element told it must not rewrite what is being typed.
   * @param {unknown} given
   * @param {Field<Parsed>} read
   */
  #isEcho(given, { value }) {
    if (this.origin === "default") return false;
    if (typeof given === "string") return this.origin !== "host" && given === this.tokens.text;
    return Boolean(value && this.tokens.value && sameTokens(value.tokens, this.tokens.value.tokens));
  }
}
