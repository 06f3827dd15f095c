// The widget's style sheets, as one module of text.

import { transformSync } from "esbuild";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { BROWSERS, CORE, WWW } from "./paths.js";

/** A sheet may override those before it. The first entry that is in a sheet's path gives its place. */
const ORDER = [
  "theme.css",
  "controls.css",
  "layout.css",
  "full-screen.css",
  "parts",
  "form",
  "cards.css",
  "modes",
  "media.css",
];

/** @param {string} path */
const place = (path) => ORDER.findIndex((name) => path.split(sep).includes(name));

/** Takes every sheet in `www/widget`, so that a new one needs no import. */
export function buildStyles() {
  const folder = join(WWW, "widget");
  const sheets = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".css"))
    .sort()
    .sort((one, other) => place(one) - place(other))
    .map((path) => readFileSync(join(folder, path), "utf8"));
  const { code } = transformSync(sheets.join("\n"), { loader: "css", minify: true, target: BROWSERS });
  writeFileSync(join(CORE, "styles.js"), `export const styles = ${JSON.stringify(code.trim())};\n`);
  writeFileSync(join(CORE, "styles.d.ts"), "export const styles: string;\n");
}
