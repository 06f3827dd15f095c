// The two fields. An edit changes one of them. Anything else replaces both, which the history of puzzles keeps.

import * as v from "valibot";
import { PLAIN_PUZZLE, sameTokens } from "../../puzzle/plain.js";
import { EXAMPLES } from "../../puzzle/presets.js";
import { namedPower, powerField, skippedIn, skippedQuotes, tokensField } from "../../puzzle/field.js";
import { Undo } from "../../puzzle/undo.js";
import {
  SAVED_FIELDS,
  isOwn,
  powerOf,
  puzzleOf,
  read,
  split,
  withPower,
  withText,
  written,
} from "./fields.js";
import { History } from "./history.js";

/** @import { Parsed } from "../../../api/index.js" */
/** @import { PlainPuzzle } from "../../puzzle/plain.js" */
/** @import { Field } from "../../puzzle/field.js" */
/** @import { Fields, Origin } from "./fields.js" */
/** @import { Run, Way } from "../../puzzle/undo.js" */

export const SAVED_DRAFT = v.object({
  fields: SAVED_FIELDS,
  back: v.array(SAVED_FIELDS),
  forward: v.array(SAVED_FIELDS),
  given: v.nullable(PLAIN_PUZZLE),
});

/** @param {unknown} given */
const isGiven = (given) => given !== null && given !== undefined;

export class Draft {
  #history = new History({
    fields: { tokens: tokensField(EXAMPLES.trade.tokens), power: null, origin: "default", edited: false },
  });

  /** @type {Undo<History>} */
  #undo = new Undo();

  /** The host's `power` setting, which wins over a power inside its `tokens`. */
  #hostPower = /** @type {unknown} */ (null);

  /** @type {PlainPuzzle | null} */
  #given = null;

  get #fields() {
    return this.#history.fields;
  }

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

  get skipped() {
    return this.#fields.skipped ?? skippedQuotes(this.tokens);
  }

  get puzzle() {
    return puzzleOf(this.#fields);
  }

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
    const named = namedPower(this.tokens);
    return named === this.power.value ? null : named;
  }

  /** @returns {v.InferOutput<typeof SAVED_DRAFT>} */
  get saved() {
    const { fields, back, forward } = this.#history;
    return {
      fields: written(fields),
      back: back.map(written),
      forward: forward.map(written),
      given: this.#given,
    };
  }

  /** @param {v.InferOutput<typeof SAVED_DRAFT>} saved */
  resume({ fields, back, forward, given }) {
    this.#begin(new History({ fields: read(fields), back: back.map(read), forward: forward.map(read) }));
    this.#given = given;
  }

  /** @param {unknown} given The host's setting. */
  setTokens(given) {
    const tokens = tokensField(given ?? EXAMPLES.trade.tokens);
    if (isGiven(given) && this.#isEcho(given, tokens)) return;
    const named = namedPower(tokens);
    const kept = named === null ? this.#fields.power : null;
    const power = isGiven(this.#hostPower) ? { power: this.power, overruled: named } : { power: kept };
    const origin = isGiven(given) ? "host" : "default";
    // The way back would lead to a puzzle that the host has withdrawn.
    this.#begin(new History({ fields: { tokens, ...power, origin, edited: false } }));
  }

  /** @param {unknown} given The host's setting. */
  setPower(given) {
    this.#hostPower = given;
    if (this.power.value !== null && powerField(given).value === this.power.value) return;
    const fields = isGiven(given)
      ? withPower(this.#fields, given)
      : { ...this.#fields, power: null, overruled: null };
    this.#begin(this.#history.edited(fields));
  }

  /**
   * @param {"tokens" | "power"} field
   * @param {string} text
   * @param {Run} [run]
   */
  type(field, text, run) {
    this.#step(this.#history.edited(withText(this.#fields, field, text)), run);
  }

  /**
   * @param {"tokens" | "power"} field
   * @param {string} text All of the field's, with what was pasted into it.
   */
  paste(field, text) {
    const fields = withText(this.#fields, field, text);
    this.#step(
      this.#history.edited(field === "tokens" ? split({ ...fields, overruled: this.otherPower }) : fields),
    );
  }

  /**
   * A number that was passed over may have been meant as the power, so the old power is then not used.
   * @param {Field<Parsed>} tokens
   */
  pastePuzzle(tokens) {
    const power = skippedIn(tokens).some((text) => /\p{Nd}/u.test(text)) ? powerField("") : this.power;
    this.#replace(split({ tokens, power, origin: "pasted", edited: false }));
  }

  /**
   * @param {{ tokens: readonly number[] | string, power: number | string }} puzzle
   * @param {Origin} origin
   */
  load({ tokens, power }, origin) {
    this.#replace({ tokens: tokensField(tokens), power: powerField(power), origin, edited: false });
  }

  /** @param {Way} way */
  travel(way, steps = 1) {
    this.#step(this.#history.moved(way === "back" ? -steps : steps));
  }

  /** @param {Way} way */
  undo(way) {
    this.#history = this.#undo.travel(way, this.#history);
  }

  /** @param {Fields} fields */
  #replace(fields) {
    const isSame = this.tokens.text === fields.tokens.text && this.power.text === fields.power?.text;
    if (isSame && this.isOwn) return;
    this.#step(isSame ? this.#history.edited(fields) : this.#history.replaced(fields));
  }

  /**
   * @param {History} history
   * @param {Run} [run]
   */
  #step(history, run) {
    this.#undo.step(this.#history, run);
    this.#history = history;
  }

  /** @param {History} history It is not the user's doing, so Undo does not lead back from it. */
  #begin(history) {
    this.#history = history;
    this.#undo = new Undo();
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
