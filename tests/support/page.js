// The page's storage in Node, with plain objects in place of the browser's address and stores.

import { fragmentOf, valuesOf } from "../../www/page/address.js";
import { Keeper } from "../../www/page/storage.js";
import { user } from "./session.js";

export function open(fragment, state = null, isReload = false) {
  globalThis.location = new URL(`https://example.com/#${fragment}`);
  globalThis.history = {
    state,
    replaceState: (data, _, address) => ([history.state, location.href] = [structuredClone(data), address]),
  };
  const me = user();
  const keeper = new Keeper(me.session);
  const { lang, theme } = keeper.open(me.set, isReload);
  me.session.listen(() => keeper.save(fragmentOf(valuesOf(me.session)) ?? "", { lang, theme }));
  const game = (method, ...args) => me.session.act(() => me.session.states.play[method](...args));
  return { ...me, keeper, lang, game, finishes: () => me.news.flatMap(({ finish }) => finish ?? []) };
}

export const reload = () => open(location.hash.slice(1), history.state);
