import { ABOUT_DATA, aboutMarks } from "./program.js";

// The order matters: `Counter` must be the one in collections, and `pow` the built-in one.
const MODULES =
  "typing string re collections heapq bisect copy math random statistics itertools functools operator";

/** @param {string} solution It may be the function alone, with `self` or without. */
function inClass(solution) {
  const found = solution.match(/^def\s+bagOfTokensScore\s*\(\s*(self\b)?/m);
  if (!found || /^class Solution\b/m.test(solution)) return solution;
  const method = found[1] ? "bagOfTokensScore" : "staticmethod(bagOfTokensScore)";
  return `${solution}\n\nclass Solution:\n  bagOfTokensScore = ${method}`;
}

// The solution runs in a second process, since a deep recursion can crash Python itself. It runs in a thread
// there, since only a thread can be given a larger stack. The imports are inside the functions, where the
// solution's names cannot hide them.
/** @type {import("./program.js").Program} */
export const python = {
  file: "check.py",
  commands: ["python3 check.py"],
  comment: "#",
  signature: /\bdef\s+bagOfTokensScore\s*\(/,
  released: /^def run_case\(tokens, power\):/,
  first: /^from __future__ import [^(]*$/,
  // Their own tests could wait for input, or end the program.
  adapt: (solution) => inClass(solution).replace(/(?<=^if )__name__ *== *(["'])__main__\1/gm, "False"),
  above: `# LeetCode gives you these names.
${MODULES.replace(/(\w+) ?/g, "from $1 import *\n")}from sys import maxsize, setrecursionlimit
from builtins import abs, compile, pow
import bisect, collections, copy, functools, heapq, itertools, json, math
import operator, random, re, statistics, string, sys, time, typing`,
  below: (data) => String.raw`
def check_all_cases():
  import multiprocessing, sys
  cases = []
  for text in "".join(CHECK_CASES.split()).split(";")[:-1]:
    tokens, power, score = text.split(":")
    cases.append((tokens, int(power), int(score)))

  # A second process runs your code, so that a crash cannot end this one.
  pipe, other_end = multiprocessing.Pipe(False)
  child = multiprocessing.Process(target=check_child, args=(cases, other_end))
  try:
    child.start()
    other_end.close()
    pipe.recv()
  except Exception:
    check_give_up("no second process could start. Run check.py in a terminal.")

  marks, failure = [], ""
  for tokens, power, score in cases:
    kind, output, prints = check_wait(pipe)
    if kind == "set-up":
      child.kill()
      check_give_up(output)
    marks.append(check_mark(output, score))
    if marks[-1] != "." and not failure:
      failure = f"{prints}\nOutput: {output}\nExpected: {score}\n"
      failure += f"tokens = [{tokens}]\npower = {power}\n"
    if kind == "stopped":
      break
  child.kill()

  if not failure:
    print(f"All {len(cases)} cases passed. (Python)")
    return
  print(failure + "\nResults for the page (Python):")
  for start in range(0, len(marks), 50):
    print("".join(marks[start:start + 50]))
  print(f"End of {len(marks)} results.")
  sys.exit(1)

def check_give_up(reason):
  import sys
  print(f"\nSet-up problem (Python): {reason}")
  print("Your solution was not judged.")
  sys.exit(1)

# Waits two seconds at most for one case, and collects its prints.
def check_wait(pipe):
  import time
  prints, end = "", time.monotonic() + 2
  try:
    while pipe.poll(max(0, end - time.monotonic())):
      kind, value = pipe.recv()
      if kind != "print":
        return kind, value, prints
      prints += value
    return "stopped", "timeout", prints
  except (EOFError, OSError):
    return "stopped", "crash", prints

${aboutMarks("#")}
def check_mark(output, score):
  if isinstance(output, str):
    return {"crash": "!", "timeout": "~"}.get(output, "?")
  off = output - score
  if abs(off) > 26:
    return f"({output})"
  return "." if off == 0 else chr(96 - off if off < 0 else 64 + off)

# This is the second process.
def check_child(cases, pipe):
  import inspect, io, sys, threading, traceback

  class Prints(io.TextIOBase):
    room = 2000
    def write(self, text):
      if self.room > 0:
        more = "\n(and more)\n" if len(text) >= self.room else ""
        pipe.send(("print", text[:self.room] + more))
      self.room -= len(text)
      return len(text)

  def run(tokens, power):
    sys.stdout = sys.stderr = Prints()
    try:
      output = Solution().bagOfTokensScore(tokens, power)
    except BaseException as error:
      if isinstance(error, ImportError) or "is not defined" in str(error):
        return "set-up", str(error)
      pipe.send(("print", "\n" + traceback.format_exc(-3)))
      return "done", "crash"
    if isinstance(output, (int, float)) and abs(output) < 1e15:
      if output == int(output):
        return "done", int(output)
    return "done", repr(output)[:40]

  def run_all():
    try:
      inspect.signature(Solution().bagOfTokensScore).bind([], 0)
    except Exception:
      needed = "class Solution needs bagOfTokensScore(self, tokens, power)"
      return pipe.send(("set-up", needed))
    for tokens, power, _ in cases:
      pipe.send(run([int(n) for n in tokens.split(",") if n], power))

  # LeetCode allows a deep recursion.
  sys.setrecursionlimit(30_000)
  threading.stack_size(128 * 1024 * 1024)
  thread = threading.Thread(target=run_all)
  pipe.send("ready")
  thread.start()
  thread.join()

# ${ABOUT_DATA}
CHECK_CASES = """
${data.join("\n")}
"""

if __name__ == "__main__":
  check_all_cases()
`,
};
