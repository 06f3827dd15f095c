// The sample consumer, with its tools and the packed package installed.

import { cpSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/shell.js";
import { useBrowser } from "../support/browser.js";
import { install, scratch, sh } from "../support/consumer.js";
import { packed } from "../support/tarball.js";

export const project = scratch();
cpSync(join(ROOT, "tests/package/consumer"), project, { recursive: true });

export const tarball = await packed();
await sh(project, "npm", ["ci", "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund"]);
await install(project, tarball);

export const site = useBrowser();
