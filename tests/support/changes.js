// Runs a mistake's whole wrong solution, in its own language.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Script, createContext } from "node:vm";
import { CHANGES } from "../../www/widget/parts/listings/changes.js";
import { LISTINGS } from "../../www/widget/parts/listings/index.js";
import { missing } from "../listings/toolchains.js";

/** The right solution, with a mistake's change made to it. */
export function wrongSource(name) {
  const { code, tag, right, wrong } = CHANGES[name];
  const lines = LISTINGS[code].lines.flatMap((line) => {
    const text = line.text.trim();
    const at = right.indexOf(text);
    let texts = [text];
    if (at >= 0) texts = at === right.length - 1 ? wrong.slice(at) : [wrong[at]];
    else if (right.length === 0 && line.tag === tag) texts.push(...wrong);
    return texts.map((each) => line.text.slice(0, -text.length) + each);
  });
  return lines.join("\n");
}

/** A run that ends plays each token once, so one that takes far more lines than that is endless. */
function runPython(source, puzzles) {
  const program = `
import json, sys
from typing import List

${source}

def run(tokens, power):
  lines = 100 + 30 * len(tokens)
  def count(frame, event, argument):
    nonlocal lines
    lines -= 1
    if lines < 0:
      raise TimeoutError
    return count
  sys.settrace(count)
  try:
    return Solution().bagOfTokensScore(tokens, power)
  except TimeoutError:
    return "timeout"
  except Exception:
    return "crash"
  finally:
    sys.settrace(None)

print(json.dumps([run(*puzzle) for puzzle in json.load(sys.stdin)]))`;
  const input = JSON.stringify(puzzles.map(({ tokens, power }) => [tokens, power]));
  return JSON.parse(execFileSync("python3", ["-c", program], { input, maxBuffer: Infinity }));
}

function runJavaScript(source, puzzles) {
  const context = createContext();
  new Script(source).runInContext(context);
  const call = new Script("bagOfTokensScore(tokens, power)");
  return puzzles.map(({ tokens, power }) => {
    try {
      return call.runInContext(Object.assign(context, { tokens: [...tokens], power }), { timeout: 2000 });
    } catch (error) {
      return error.code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? "timeout" : "crash";
    }
  });
}

/** The sanitizer turns a read outside the tokens into a crash. After one, a new process takes the rest. */
function runCpp(source, puzzles) {
  const program = `
#include <algorithm>
#include <iostream>
#include <vector>
#include <unistd.h>
using namespace std;

${source}

int main() {
  for (int power, count; cin >> power >> count;) {
    vector<int> tokens(count);
    for (int& token : tokens) cin >> token;
    alarm(2);
    cout << Solution().bagOfTokensScore(tokens, power) << endl;
    alarm(0);
  }
}`;
  const lines = puzzles.map(({ tokens, power }) => {
    if (tokens.reduce((sum, token) => sum + token, power) >= 2 ** 31)
      throw new RangeError("The puzzle's numbers are too large for an int.");
    return [power, tokens.length, ...tokens].join(" ");
  });
  const folder = mkdtempSync(join(tmpdir(), "bag-change-"));
  try {
    const binary = join(folder, "change");
    execFileSync("g++", ["-fsanitize=address", "-x", "c++", "-", "-o", binary], { input: program });
    const env = { ...process.env, ASAN_OPTIONS: "symbolize=0:detect_leaks=0" };
    const outputs = [];
    while (outputs.length < puzzles.length) {
      const input = lines.slice(outputs.length).join("\n");
      const { stdout, status, signal } = spawnSync(binary, { input, env, encoding: "utf8" });
      for (const line of stdout.split("\n").slice(0, -1)) outputs.push(Number(line));
      if (status !== 0) outputs.push(signal === "SIGALRM" ? "timeout" : "crash");
    }
    return outputs;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const RUNNERS = { python: runPython, javascript: runJavaScript, cpp: runCpp };

/** For each `{ tokens, power }`, what the mistake gives: a number, "crash" or "timeout". */
export function runChange(name, puzzles) {
  return RUNNERS[CHANGES[name].code](wrongSource(name), puzzles);
}

/** A test's `skip` option: why `runChange` cannot run this mistake here, or false. */
export const skipChange = (name) => missing(CHANGES[name].code);
