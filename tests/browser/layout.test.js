// Every host, tab and language, from a small phone to a wide screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";
import { collisions } from "../support/collisions.js";

const site = useBrowser();

const WIDTHS = [320, 360, 390, 480, 560, 700, 820, 900, 1000, 1280, 1920];

const SCENES = [
  { mode: "watch", step: 2 },
  { mode: "play", moves: "u0" },
  { mode: "play", done: true },
  { mode: "why" },
  { mode: "mistakes" },
];

const tag = (more) => `<bag-of-tokens tokens="100, 200, 300, 400" power="200" ${more}></bag-of-tokens>`;

/** A frame's document is the page with `?embed`, so it is opened by itself. */
const HOSTS = {
  "the bare tag": (t, lang) => site.host(t, tag(`lang="${lang}"`)),
  "a figure": (t, lang) => site.host(t, tag(`lang="${lang}" compact`)),
  "a frame": (t, lang) => site.visit(t, `${site.server.url}?embed#lang=${lang}`),
  "a figure in a frame": (t, lang) => site.visit(t, `${site.server.url}?embed#compact=1&lang=${lang}`),
  "the page": (t, lang) => site.open(t, `lang=${lang}`),
};

for (const [host, open] of Object.entries(HOSTS))
  for (const lang of ["en", "ko"])
    test(`nothing collides in ${host}: ${lang}`, async (t) => {
      const { page, widget } = await open(t, lang);
      const faults = [];
      for (const width of WIDTHS) {
        await page.setViewport({ width, height: 800 });
        for (const scene of SCENES) {
          await widget.set({ moves: "", done: false, ...scene });
          for (const fault of await page.evaluate(collisions))
            faults.push(`${scene.mode}, ${width} px: ${fault}`);
        }
      }
      assert.deepEqual(faults, []);
    });

test("the check itself sees each kind of fault", async (t) => {
  const { page } = await site.host(
    t,
    `<p style="margin-bottom: -1.1em">One</p><p style="margin: 0">Two</p>
    <button style="width: 3em; overflow: hidden">Unbreakable</button>
    <p><button>Under</button><i style="position: absolute; left: 0; width: 2000px; height: 2em"></i></p>`,
  );
  assert.deepEqual(await page.evaluate(collisions), [
    '"Two" lies on "One"',
    '"Unbreakable" is cut',
    '"Under" is covered',
    "the page scrolls sideways",
  ]);
});
