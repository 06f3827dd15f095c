// The page's start. It joins the element's session to the address, storage, Share, the language and the theme.

import { BagOfTokensElement } from "../widget/element.js";
import { sessionOf } from "../widget/session-of.js";
import { fragmentOf, linkTo, valuesOf } from "./address.js";
import { one } from "./dom.js";
import { markFrame, reportToParent } from "./in-iframe.js";
import { stepFromAnywhere } from "./keys.js";
import { chosenLanguage, languageSwitch, showLanguage } from "./language-switch.js";
import { showNotice, showsDamage } from "./notice.js";
import { setUpSharing } from "./sharing.js";
import { Keeper, kept, takeLate } from "./storage.js";
import { linkedTheme, themeSwitch } from "./theme.js";
import { throttled } from "./throttle.js";

/** @import { Session } from "../widget/session/session.js" */

function start() {
  const source = `<!doctype html>\n${document.documentElement.outerHTML}`;
  // Only now, so that its first drawing is of the link's puzzle.
  customElements.define("bag-of-tokens", BagOfTokensElement);
  const widget = one("bag-of-tokens");
  const session = /** @type {Session} */ (sessionOf.get(widget));
  const keeper = new Keeper(session);
  const values = () => ({ ...valuesOf(session), lang: chosenLanguage(), theme: linkedTheme() });
  const addressChanged = () => {
    const { compact } = session;
    one("#gallery")?.setAttribute("href", `embed.html${location.hash}`);
    document.documentElement.classList.toggle("compact", compact);
    session.hostShowsRules = !compact;
    one("#share").hidden = compact;
    const href = compact && linkTo({ ...values(), compact: null });
    Object.assign(one("#whole-page"), { href: href || "", hidden: !href });
  };

  const keeping = throttled(() => {
    if (keeper.hasMoved) return;
    const shown = values();
    const fragment = fragmentOf(shown);
    showNotice(fragment === undefined ? "tooLarge" : []);
    // With no fragment, the address cannot pass an earlier puzzle off as this one.
    keeper.save(fragment ?? "", shown);
    addressChanged();
  });
  // A damaged link stays in the address, with its notice, until the user does something to the puzzle.
  const switched = () => (showsDamage() ? showNotice() : keeping.request());
  const showTheme = themeSwitch(one("#theme"), switched);

  const open = (isReload = false) => {
    keeping.cancel();
    const { lang, theme, damage, isBehind } = keeper.open(
      (settings) => Object.assign(widget, settings),
      isReload,
    );
    showLanguage(lang ?? kept().lang);
    showTheme(theme);
    showNotice(damage);
    addressChanged();
    if (isBehind) keeping.request();
  };

  one(".rules").toggleAttribute("open", document.documentElement.matches(".embedded"));
  languageSwitch(switched);
  setUpSharing(session, values, source);
  session.resultLink = () => linkTo(values());
  session.listen(keeping.request);
  stepFromAnywhere(widget, session);
  addEventListener("hashchange", () => {
    keeper.saveOnMoving(values());
    open();
  });
  // A page that the browser kept alive has all of its work, and does not load again.
  addEventListener("pageshow", takeLate);
  addEventListener("pagehide", () => keeper.saveOnLeaving(values()));
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  // Frames share their storage, so there it may be another frame that left last.
  open(arrival?.type === "reload" && parent === window);
  reportToParent(session);
}

document.documentElement.classList.add("built");
markFrame();
document.addEventListener("DOMContentLoaded", start);
