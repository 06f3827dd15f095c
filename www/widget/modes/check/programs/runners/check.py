# This folder is searched last, so that a file of yours such as random.py hides no library.
import os, sys
sys.path = sorted(sys.path, key=sys.path[0].__eq__)
os.environ["PYTHONSAFEPATH"] = "1"

# A Windows code page may lack a letter that you print.
if hasattr(sys.stdout, "reconfigure"):
  sys.stdout.reconfigure(errors="replace")

# LeetCode gives you these names. Their order decides which Counter you get.
from typing import *
from string import *
from re import *
from collections import *
from heapq import *
from bisect import *
from copy import *
from math import *
from random import *
from statistics import *
from itertools import *
from functools import *
from operator import *
from sys import maxsize, setrecursionlimit
from builtins import abs, compile, pow
import bisect, collections, copy, functools, heapq, itertools, json, math
import operator, random, re, statistics, string, sys, time, typing
import atexit, io, threading

def check_give_up(reason="a line outside the function failed or did not end"):
  import os, sys
  from builtins import print
  text = f"\nSet-up problem (Python): {reason}\nYour solution was not judged."
  print(text, file=sys.__stdout__, flush=True)
  os._exit(1)

# Lines outside your function get four seconds, and no input.
sys.stdin = io.StringIO()
atexit.register(check_give_up)
check_timer = threading.Timer(4, check_give_up)
check_timer.daemon = True
check_timer.start()

# Paste your solution here, unchanged.

# The rest of this file tests your solution.
import atexit
check_timer.cancel()
atexit.unregister(check_give_up)

def check_function():
  return Solution().bagOfTokensScore

# The imports are inside the functions, where your names cannot hide them.
def check_all_cases():
  import sys
  from builtins import enumerate, int, len, print, range, zip
  cases = []
  for text in "".join(CHECK_CASES.split()).split(";")[:-1]:
    tokens, power, score = text.split(":")
    cases.append((tokens, int(power), int(score)))

  results = check_run(cases)
  marks = [check_mark(result[0], case[2]) for result, case in zip(results, cases)]
  if marks[-1] == "!" and "RecursionError" in results[-1][1]:
    marks[-1] = "^"
  failed = [at for at, mark in enumerate(marks) if mark != "."]
  if not failed:
    return print(f"All {len(cases)} cases passed. (Python)")

  (tokens, power, score), (output, prints) = cases[failed[0]], results[failed[0]]
  puzzle = f"tokens = [{tokens}]\npower = {power}"
  if output != "timeout" and check_run([cases[failed[0]]])[0][0] == score:
    print("A value survives from one call to the next. (Python)")
    print(f"{puzzle}\nAlone: {score}. After other cases: {output}.")
    sys.exit(1)
  print(f"{prints}\nOutput: {output}\nExpected: {score}\n{puzzle}\n")
  print("Results for the page (Python):")
  for start in range(0, len(marks), 50):
    print("".join(marks[start:start + 50]))
  print(f"End of {len(marks)} results.")
  sys.exit(1)

# A new process runs these cases, so that a crash cannot end this one.
def check_run(cases):
  import multiprocessing
  from builtins import len
  pipe, other_end = multiprocessing.Pipe(False)
  child = multiprocessing.Process(target=check_child, args=(cases, other_end), daemon=True)
  try:
    child.start()
    other_end.close()
    pipe.recv()
  except Exception:
    check_give_up("no second process could start. Run check.py in a terminal.")

  results, kind = [], "done"
  while kind == "done" and len(results) < len(cases):
    kind, output, prints = check_wait(pipe)
    results.append((output, prints))
  child.kill()
  if kind == "set-up":
    check_give_up(output)
  return results

# Waits two seconds at most for one case, and collects its prints.
def check_wait(pipe):
  import time
  from builtins import max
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

# One mark for the page: . is right, a is 1 too low, B is 2 too high.
def check_mark(output, score):
  from builtins import abs, chr, isinstance, str
  if isinstance(output, str):
    return {"crash": "!", "timeout": "~"}.get(output, "?")
  off = output - score
  if abs(off) > 26:
    return f"({output})"
  return "." if off == 0 else chr(96 - off if off < 0 else 64 + off)

# This is the second process.
def check_child(cases, pipe):
  import inspect, io, sys, threading, traceback
  from builtins import abs, float, int, isinstance, len, repr, str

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
      output = check_function()(tokens, power)
    except BaseException as error:
      if isinstance(error, ImportError) or "is not defined" in str(error):
        return "set-up", str(error)
      pipe.send(("print", "\n" + traceback.format_exc(-3)))
      # An endless recursion takes long on every case, so it ends the run as an endless loop does.
      return "stopped" if isinstance(error, RecursionError) else "done", "crash"
    if isinstance(output, (int, float)) and abs(output) < 1e15:
      if output == int(output):
        return "done", int(output)
    return "done", repr(output)[:40]

  def run_all():
    try:
      inspect.signature(check_function()).bind([], 0)
    except Exception as error:
      return pipe.send(("set-up", f"your function cannot be called: {error}"))
    for tokens, power, _ in cases:
      pipe.send(run([int(n) for n in tokens.split(",") if n], power))

  # LeetCode allows a deep recursion. Only a thread can be given a larger stack.
  sys.setrecursionlimit(30_000)
  threading.stack_size(128 * 1024 * 1024)
  thread = threading.Thread(target=run_all)
  pipe.send("ready")
  thread.start()
  thread.join()

# Each case is tokens:power:score. The smallest come first.
CHECK_CASES = """
1,2:3:2;
"""

if __name__ == "__main__":
  check_all_cases()
