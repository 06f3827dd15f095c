import assert from "node:assert/strict";
import { after, before, describe } from "node:test";
import { WWW } from "../../scripts/build/paths.js";
import { ENGINES } from "./engines.js";
import { serve } from "./server.js";
import { Widget } from "./widget.js";

/** One browser and one server for a test file. `www` is served under a sub-path. */
export function useBrowser(engine = "Chromium") {
  const { launch, watchErrors, emulate } = ENGINES[engine];
  let browser;
  const site = {
    /**
     * Opens a page for one test. The test fails if the page throws. Only Chromium heeds the options `media`
     * and `clipboard`, which lets a script read the clipboard.
     */
    async visit(t, url, { width = 1280, prepare, ...emulated } = {}) {
      const page = await browser.newPage();
      const thrown = watchErrors(page, site.server);
      t.after(async () => {
        try {
          assert.deepEqual(await thrown(), []);
        } finally {
          await page.evaluate(() => localStorage.clear()).catch(() => {});
          await page.close();
        }
      });
      await page.setViewport({ width, height: 800 });
      await emulate?.(page, site.server, emulated);
      await prepare?.(page);
      await page.goto(url);
      return { page, widget: new Widget(page) };
    },

    /** Opens the page itself. */
    open: (t, fragment = "", options) => site.visit(t, `${site.server.url}index.html#${fragment}`, options),

    /** Opens someone else's page, which loads the classic script after `body`. */
    host(t, body, options) {
      const html = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title><body>${body}<script src="${site.server.url}pkg/bag-of-tokens.js"></script>`;
      site.server.routes.set("/host.html", {
        body: html,
        headers: options?.policy && { "content-security-policy": options.policy },
      });
      return site.visit(t, `${site.server.origin}/host.html`, options);
    },
  };
  before(async () => {
    [browser, site.server] = await Promise.all([launch(), serve(WWW, "/some/folder/")]);
  });
  after(async () => {
    site.server?.close();
    await browser?.close();
  });
  return site;
}

/**
 * Calls `define(site, engine)` in a block for each engine in `TEST_ENGINES`, such as "Firefox,WebKit".
 * Without that variable, the engine is Chromium.
 */
export function inEveryEngine(define) {
  for (const engine of (process.env.TEST_ENGINES ?? "Chromium").split(",")) {
    describe(engine, { skip: ENGINES[engine].missing?.() }, () => define(useBrowser(engine), engine));
  }
}

export const CLASSIC = "tokens=100,200,300,400&power=200";

export const clipboardText = (page) => page.evaluate(() => navigator.clipboard.readText());
