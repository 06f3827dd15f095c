import * as v from "valibot";
import { pasteInPower, pasteInTokens } from "../../www/widget/session/draft/pasting.js";
import { SNAPSHOT, Session } from "../../www/widget/session/session.js";

/** A session, with the actions that the form's controls take. */
export function user(settings = {}) {
  const session = new Session();
  const news = [];
  session.listen((item) => news.push(item));
  const self = {
    session,
    news,
    set(given) {
      for (const [name, value] of Object.entries(given)) session.set(name, value);
      session.endBatch();
    },
    fields: () => [session.draft.tokens.text, session.draft.power.text],
    /** The field's text after each key of one run. */
    keys(field, ...texts) {
      const run = {};
      for (const text of texts) session.edit((draft) => draft.type(field, text, run));
    },
    type: (text) => self.keys("tokens", text),
    power: (text) => self.keys("power", text),
    enter: (tokens, power) => (self.type(tokens), self.power(power)),
    load: (puzzle, origin = "menu") => session.edit((draft) => draft.load(puzzle, origin)),
    back: () => session.edit((draft) => draft.travel("back")),
    forward: () => session.edit((draft) => draft.travel("forward")),
    backToMine: () => session.edit((draft) => draft.travel("back", draft.history.stepsToOwn("back"))),
    undo: () => session.edit((draft) => draft.undo("back")),
    redo: () => session.edit((draft) => draft.undo("forward")),
    /** At the end of the field, unless a place is given. */
    paste: (text, start = session.draft.tokens.text.length, end = start) =>
      pasteInTokens(session, text, start, end),
    pasteInPower: (text) => pasteInPower(session, text),
    /** Another user, whose session has come through storage. */
    reloaded() {
      const other = user();
      other.session.resume(v.parse(SNAPSHOT, JSON.parse(JSON.stringify(session.snapshot))));
      return other;
    },
    /** Plays the token at a place in sorted order, in a game or a quiz. */
    move: (player, rank, face) => session.act(() => (player.pick(rank), player.play(face))),
  };
  self.set(settings);
  return self;
}
