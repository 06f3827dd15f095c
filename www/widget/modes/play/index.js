// Play: the learner's own game.

import { html, nothing } from "lit-html";
import { pickKeys } from "../../parts/board/faces.js";
import { button } from "../../parts/controls/button.js";
import { printedLog } from "../../parts/log/printed.js";
import { verdict } from "./commentary.js";
import { PlayState, SAVED } from "./state.js";
import { game, gameLog } from "./view.js";

/** @type {import("../mode.js").ModeParts<PlayState>} */
export const play = {
  begin: (puzzle, _, saved) => new PlayState(puzzle, saved),
  saved: SAVED,
  draw: game,
  keys: pickKeys,
  besideScore: ({ session, t }, state) =>
    state.secret && !session.rules.withoutHints
      ? button(t.play.controls.reveal, () => session.act(() => state.reveal()), { kind: "quiet" })
      : nothing,
  print(view, state) {
    const { session, t } = view;
    if (session.mode !== "play") return nothing;
    const [main, aside] = state.finished ? verdict(view, state) : [];
    return [
      printedLog(t, { ...gameLog(t, state), footer: "" }),
      main ? html`<p><b>${main}</b> ${aside}</p>` : nothing,
    ];
  },
};
