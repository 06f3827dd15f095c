// Lines that make a right solution fail, in each language.

/**
 * `when` runs a line only if the power is 13. `top` is what a learner's file may have above the solution, and
 * uses names that LeetCode supplies. `wrong` and `hangs` also print, with no line break. `survives` is a line that is
 * wrong only the second time that it runs, and what it needs above the solution.
 */
export const FAULTS = {
  python: {
    top: `import sys
def deep(): return deep()
NAMES = deque([1]), Counter("a"), collections.defaultdict(int), math.inf, heapq.heapify, heappush, bisect.insort, bisect_left, pow(2, 2, 3)`,
    when: (line) => `    if power == 13:\n      ${line}`,
    wrong: `print("debug", end=""); return -7`,
    hangs: `while True: print("debug", end=""); sum(range(9999))`,
    survives: ["if seen.append(1) or len(seen) > 1: return 0", "seen = []"],
    outside: { "never ends": "while True: pass", "waits for input": "input()", exits: "exit(0)" },
    crashes: {
      "an exception": "tokens[99]",
      "a stack overflow": "deep()",
      "an exit": "sys.exit(0)",
      "an abort": "import os; os.abort()",
    },
  },
  java: {
    survives: ["if (Seen.count++ > 0) return 0;", "class Seen { static int count; }"],
    top: `import java.util.Arrays;
class Deep { Deque<Integer> names = new ArrayDeque<>(); Pair<Integer, Integer> pair; static int deep() { return deep() + 1; } }
public`,
    when: (line) => `if (power == 13) { ${line} }`,
    wrong: `System.out.print("debug"); return -7;`,
    hangs: `while (true) { System.out.print("debug"); IntStream.range(0, 9999).sum(); }`,
    crashes: {
      "an exception": "return tokens[99];",
      "a stack overflow": "return Deep.deep();",
      "an exit": "System.exit(0);",
    },
  },
  cpp: {
    top: `#include <vector>
using namespace std;
deque<int> a; priority_queue<int> b; multiset<int> c; unordered_map<int, int> d; int e = INT_MAX;
int deep() { return deep() + 1; }`,
    when: (line) => `if (power == 13) { ${line} }`,
    wrong: `cout << "debug"; return -7;`,
    hangs: `while (true) { cout << "debug"; for (volatile int i = 0; i < 99999;) i = i + 1; }`,
    survives: ["static int seen; if (seen++) return 0;"],
    outside: {
      "never ends": "int spin = [] { for (volatile bool on = true; on;); return 0; }();",
      "reads its input, and exits":
        "int fast = [] { for (string line; getline(cin, line);); exit(0); return 0; }();",
    },
    crashes: {
      "a read past the end": "return tokens[tokens.size()];",
      "a stack overflow": "return deep();",
      "an exit": "exit(0);",
    },
  },
  javascript: {
    top: `const cases = [], child = 0, deep = () => deep() + 1;`,
    when: (line) => `if (power === 13) { ${line} }`,
    wrong: `process.stdout.write("debug"); return -7;`,
    hangs: `while (true) { process.stdout.write("debug"); new Array(9999).fill(0); }`,
    survives: ["if (seen++) return 0;", "let seen = 0;"],
    outside: { "never ends": "for (;;);", fails: 'describe("my tests", () => {});' },
    crashes: {
      "an exception": "tokens[99].value;",
      "a stack overflow": "deep();",
      "an abort": "process.abort();",
    },
  },
  rust: {
    top: `use std::{collections::VecDeque, env, thread};
fn deep(depth: i32) -> i32 { std::hint::black_box(deep(std::hint::black_box(depth))) + 1 }`,
    when: (line) => `if power == 13 { ${line} }`,
    wrong: `print!("debug"); return -7;`,
    hangs: `loop { print!("debug"); thread::sleep(std::time::Duration::from_millis(1)); }`,
    survives: ["unsafe { SEEN += 1; if SEEN > 1 { return 0; } }", "static mut SEEN: i32 = 0;"],
    crashes: { "a panic": "return tokens[99];", "a stack overflow": "return deep(0);" },
  },
};
