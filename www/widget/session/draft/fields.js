// The two fields together: as they are read, and as text that can be kept.

import * as v from "valibot";
import { powerField, tokensField } from "../../puzzle/field.js";
import { EXAMPLES } from "../../puzzle/presets.js";

/** @import { Parsed } from "../../../api/index.js" */
/** @import { Field } from "../../puzzle/field.js" */
/** @import { PlainPuzzle } from "../../puzzle/plain.js" */

export const SAVED_FIELDS = v.object({
  tokens: v.string(),
  // Null until one is given.
  power: v.nullable(v.string()),
  // Who chose that power for this puzzle. If nobody did, a power in the tokens' text is used.
  powerBy: v.nullish(v.picklist(["user", "host"])),
  // Who wrote the tokens. `menu` is Examples or Random, and `lesson` a button inside a mode.
  origin: v.picklist(["default", "host", "menu", "lesson", "pasted", "typed"]),
  // Whether the user has typed in either field since both were last replaced.
  edited: v.boolean(),
});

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

/** @param {Fields} fields */
export function powerOf({ tokens, power, powerBy, origin }) {
  const named = tokens.value?.power ?? null;
  if (named !== null && !powerBy) return powerField(named);
  return power ?? powerField(origin === "default" ? EXAMPLES.trade.power : "");
}

/**
 * @param {Fields} fields
 * @returns {PlainPuzzle | null} Null while a field is bad.
 */
export function puzzleOf(fields) {
  const [parsed, power] = [fields.tokens.value, powerOf(fields).value];
  return parsed && power !== null ? { tokens: parsed.tokens, power } : null;
}
