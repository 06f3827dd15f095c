// Version 1 of `history.state`. It has the user's own puzzles as text, and leaves the rest to the link.

import * as v from "valibot";
import { namedPower, tokensField } from "../widget/puzzle/field.js";
import { SAVED_FIELDS } from "../widget/session/draft/fields.js";

/** @import { Snapshot } from "../widget/session/session.js" */

export const VERSION_1 = v.object({
  // The last is in the fields.
  draft: v.pipe(v.array(SAVED_FIELDS), v.nonEmpty()),
  inQuiz: v.optional(v.boolean(), false),
});

/**
 * @param {v.InferOutput<typeof VERSION_1>} first
 * @param {Snapshot} linked What the link alone gives.
 * @returns {Snapshot}
 */
export function upgraded({ draft, inQuiz }, linked) {
  /** @type {typeof draft} */
  const all = draft.map((fields) => ({ ...fields, overruled: namedPower(tokensField(fields.tokens)) }));
  const { carried, shelf } = linked.work;
  return {
    ...linked,
    draft: { ...linked.draft, fields: all[all.length - 1], back: all.slice(0, -1) },
    // A quiz starts again, since its answers were not kept.
    work: { carried: { ...carried, watch: { speed: 1, inQuiz } }, shelf },
  };
}
