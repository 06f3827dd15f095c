// The two fields together: as they are read, and as text that can be kept.

import * as v from "valibot";
import { namedPower, powerField, skippedQuotes, tokensField } from "../../puzzle/field.js";
import { EXAMPLES } from "../../puzzle/presets.js";

/** @import { Parsed } from "../../../api/index.js" */
/** @import { Field } from "../../puzzle/field.js" */
/** @import { PlainPuzzle } from "../../puzzle/plain.js" */

export const SAVED_FIELDS = v.pipe(
  v.object({
    tokens: v.string(),
    // The power field's own text. Null until one is given.
    power: v.nullable(v.string()),
    // The power in the tokens' text, if the field's was chosen in its place.
    overruled: v.nullish(v.number()),
    // A stored version 2 may have this in the place of `overruled`.
    powerBy: v.nullish(v.string()),
    // What a paste passed over, which the tokens' text no longer has.
    skipped: v.optional(v.string()),
    // Who wrote the tokens. `menu` is Examples or Random, `lesson` a button inside a mode, and `replay` one in Check.
    origin: v.picklist(["default", "host", "menu", "lesson", "replay", "pasted", "typed"]),
    // Whether the user has typed in either field since both were last replaced.
    edited: v.boolean(),
  }),
  v.transform(({ powerBy, ...fields }) =>
    powerBy ? { ...fields, overruled: namedPower(tokensField(fields.tokens)) } : fields,
  ),
);

/** @typedef {v.InferOutput<typeof SAVED_FIELDS>} SavedFields */
/** @typedef {SavedFields["origin"]} Origin */
/** @typedef {Omit<SavedFields, "tokens" | "power"> & { tokens: Field<Parsed>, power: Field<number> | null }} Fields */

/** @type {(fields: Fields) => SavedFields} */
export const written = (fields) => ({
  ...fields,
  tokens: fields.tokens.text,
  power: fields.power?.text ?? null,
});

/** @type {(saved: SavedFields) => Fields} */
export const read = ({ tokens, power, ...rest }) => ({
  ...rest,
  tokens: tokensField(tokens),
  power: power === null ? null : powerField(power),
});

/** @param {Pick<SavedFields, "edited" | "origin">} fields */
export const isOwn = ({ edited, origin }) => edited || origin === "host" || origin === "pasted";

/** @param {Fields} fields The power on show is the one that the text names, or else the field's own. */
export function powerOf({ tokens, power, overruled, origin }) {
  const named = namedPower(tokens);
  if (named !== null && named !== overruled) return powerField(named);
  return power ?? powerField(origin === "default" ? EXAMPLES.trade.power : "");
}

/** @type {(fields: Fields, given: unknown) => Fields} */
export const withPower = (fields, given) => ({
  ...fields,
  power: powerField(given),
  overruled: namedPower(fields.tokens),
});

/** @type {(fields: Fields, field: "tokens" | "power", text: string) => Fields} */
export function withText(fields, field, text) {
  if (field === "power") return { ...withPower(fields, text), edited: true };
  const power = fields.power ?? powerOf(fields);
  return { tokens: tokensField(text), power, overruled: fields.overruled, origin: "typed", edited: true };
}

/** @type {(fields: Fields) => Fields} With a whole puzzle in the tokens' text, each field gets its own part. */
export function split(fields) {
  const { tokens, edited } = fields;
  if (namedPower(tokens) === null) return fields;
  const skipped = skippedQuotes(tokens);
  return {
    tokens: tokensField(tokens.value?.tokens),
    power: powerOf(fields),
    skipped,
    origin: "pasted",
    edited,
  };
}

/**
 * @param {Fields} fields
 * @returns {PlainPuzzle | null} Null while a field is bad.
 */
export function puzzleOf(fields) {
  const [parsed, power] = [fields.tokens.value, powerOf(fields).value];
  return parsed && power !== null ? { tokens: parsed.tokens, power } : null;
}
