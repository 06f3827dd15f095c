// The six set puzzles.

import { html, nothing } from "lit-html";
import { showGame } from "../../parts/board/faces.js";
import { button } from "../../parts/controls/button.js";
import { wayBackNearby } from "../../parts/way-back.js";
import { CHALLENGES, LEVELS } from "../../puzzle/presets.js";

/** @import { View } from "../../screen/screen.js" */

/**
 * Goes on with a challenge's game, or begins it again if it has ended.
 * @param {View} view
 * @param {number} level
 */
export function startChallenge(view, level) {
  const { session } = view;
  session.edit(
    (draft) => draft.load(CHALLENGES[LEVELS[level]], "lesson"),
    (states) => {
      if (states.play.finished) states.play.beginAgain();
      session.set("mode", "play");
    },
  );
  showGame(view);
}

/**
 * The way to the first challenge, for someone who has won none. It would replace a puzzle of their own.
 * @param {View} view
 */
export function invitation(view) {
  const { session, t } = view;
  const { hasForm, modes, wins, draft } = session;
  const isOffered = hasForm && modes.includes("play") && !wins.length && !draft.isOwn;
  return isOffered ? button(t.play.invite, () => startChallenge(view, 0), { kind: "quiet" }) : nothing;
}

/**
 * For where the list of challenges is not beside the board.
 * @param {View} view
 * @param {number} level The challenge's, or -1.
 */
export const challengeName = ({ t }, level) =>
  level < 0
    ? nothing
    : html`<h2 class="challenge-name">${t.play.named(level + 1, t.play.challenge[LEVELS[level]][0])}</h2>`;

/**
 * @param {View} view
 * @param {number} current
 */
export function challenges(view, current) {
  const { session, t } = view;
  const clear = () => session.act(() => (session.wins = []));
  return html`<div>
    <div class="heading">
      <h2>${t.play.challenges}</h2>
      ${session.wins.length ? button(t.play.clearWins, clear, { kind: "quiet" }) : nothing}
    </div>
    <ol class="challenges">
      ${LEVELS.map(
        (name, level) =>
          html`<li>
            <button
              type="button"
              aria-current=${level === current}
              @click=${() => startChallenge(view, level)}
            >
              <b>${level + 1}</b> ${t.play.challenge[name][0]}
              ${session.wins.includes(name) ? html`<i role="img" aria-label=${t.play.wonMark}>✓</i>` : nothing}
            </button>
          </li>`,
      )}
    </ol>
    ${wayBackNearby(view)}
  </div>`;
}
