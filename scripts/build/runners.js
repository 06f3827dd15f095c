// The test programs' runners, as one module of text.

import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CORE, RUNNERS } from "./paths.js";

export function buildRunners() {
  const texts = readdirSync(RUNNERS).map((file) => [file, readFileSync(join(RUNNERS, file), "utf8")]);
  writeFileSync(
    join(CORE, "runners.js"),
    `export const RUNNERS = ${JSON.stringify(Object.fromEntries(texts))};\n`,
  );
  writeFileSync(join(CORE, "runners.d.ts"), "export const RUNNERS: Record<string, string>;\n");
}
