// Uses a test program as a learner does: only by what its comments say.

import { exec } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { testCases } from "bag-of-tokens";
import { testProgram } from "../../www/widget/modes/check/programs/index.js";

/** Saves the program under the name that it gives, and runs its commands, or `other` in their place. */
export async function runProgram(program, other) {
  const [, file, lines] = program.match(/Save as (\S+), and run:\n((?:\S+ {3}.*\n)+)/);
  const command = lines
    .trim()
    .replace(/^\S+ +/gm, "")
    .replaceAll("\n", " && ");
  const cwd = await mkdtemp(join(tmpdir(), "bag-program-"));
  try {
    await writeFile(join(cwd, file), program);
    return await new Promise((resolve) =>
      exec(other ?? command, { cwd, timeout: 120_000, maxBuffer: Infinity }, (error, stdout, stderr) =>
        resolve({ status: error ? error.code : 0, stdout, stderr }),
      ),
    );
  } finally {
    await rm(cwd, { recursive: true });
  }
}

/** Gives `{ status, stdout, stderr }` of the test program with this solution inside. */
export const runSolution = (code, solution, cases = testCases().full) =>
  runProgram(testProgram(code, cases, solution));
