// Every action saves all that a session holds, so what it keeps of earlier puzzles has a limit.

const MOST_PUZZLES = 20;

/** Any one text that can be read fits. */
const MOST_LETTERS = 2_000_000;

/**
 * @template T
 * @param {T[]} list The oldest first.
 * @param {(item: T) => number} letters
 * @returns {T[]} The newest that are within the limit, and at least one.
 */
export function newest(list, letters) {
  const kept = list.slice(-MOST_PUZZLES);
  while (kept.length > 1 && kept.reduce((sum, item) => sum + letters(item), 0) > MOST_LETTERS) kept.shift();
  return kept;
}
