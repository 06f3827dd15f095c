import { ABOUT_DATA, aboutMarks } from "./program.js";

const PAIR = `
// LeetCode gives you this class. Delete it if your solution has its own.
class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
  Pair(K key, V value) { super(key, value); }
}
`;

// The file's name lets the solution's class be public, and the mark's place lets it have imports. The report is
// a shutdown hook, so that it also comes after the solution's own `System.exit`.
/** @type {import("./program.js").Program} */
export const java = {
  file: "Solution.java",
  commands: ["javac Solution.java", "java Check"],
  comment: "//",
  signature:
    /\b(int|long|Integer)\s+bagOfTokensScore\s*\(\s*(final\s+)?int\s*(\w+\s*)?\[\s*\]\s*(?!,\s*int\s+\w+\s*,)[\w,]/,
  released: /^class Check \{/,
  adapt: (solution) =>
    solution
      .replace(/^(package [\w.]+|import javafx\.util\.(Pair|\*));/gm, "// $&")
      .replace(/^public (?=class (?!Solution\b))/gm, ""),
  above: `// LeetCode gives you these names.
import java.io.*;
import java.math.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import java.util.stream.*;`,
  below: (data, solution) => String.raw`${/\b(class|record)\s+Pair\b/.test(solution) ? "" : PAIR}
class Check {
  static final PrintStream screen = System.out;
  static final StringBuffer prints = new StringBuffer();
  static final List<String> marks = new ArrayList<>();
  static String[] running;
  static String failure = "";

  public static void main(String[] args) throws Exception {
    // The report comes at the end, even if your code calls System.exit.
    Runtime.getRuntime().addShutdownHook(new Thread(Check::report));
    System.setOut(new PrintStream(new OutputStream() {
      public void write(int letter) {
        write(new byte[] {(byte) letter}, 0, 1);
      }
      public void write(byte[] bytes, int start, int count) {
        if (prints.length() >= 2000) return;
        prints.append(new String(bytes, start, Math.min(count, 2000)));
        if (prints.length() >= 2000) prints.append("\n(and more)\n");
      }
    }));
    System.setErr(System.out);

    for (String text : cases()) {
      prints.setLength(0);
      running = text.trim().split(":");
      int[] tokens = Stream.of(running[0].split(","))
        .filter(token -> !token.isEmpty())
        .mapToInt(Integer::parseInt).toArray();
      int power = Integer.parseInt(running[1]);
      FutureTask<Object> task =
        new FutureTask<>(() -> new Solution().bagOfTokensScore(tokens, power));
      new Thread(null, task, "solution", 8 << 20).start();
      try {
        note("" + task.get(2, TimeUnit.SECONDS));
      } catch (TimeoutException error) {
        note("timeout");
        break;
      } catch (ExecutionException error) {
        Throwable cause = error.getCause();
        prints.append("\n" + cause + "\n");
        Stream.of(cause.getStackTrace())
          .filter(place -> "Solution.java".equals(place.getFileName()))
          .filter(place -> !place.getClassName().equals("Check"))
          .limit(3).forEach(place -> prints.append("  at " + place + "\n"));
        note("crash");
        if (cause instanceof OutOfMemoryError) break;
      }
    }
    System.exit(0);
  }

  static void note(String output) {
    String mark = mark(output, Integer.parseInt(running[2]));
    marks.add(mark);
    if (!mark.equals(".") && failure.isEmpty()) {
      failure = prints + "\nOutput: " + output + "\nExpected: " + running[2]
        + "\ntokens = [" + running[0] + "]\npower = " + running[1] + "\n";
    }
    running = null;
  }

${aboutMarks("  //")}
  static String mark(String output, int score) {
    if (output.equals("crash")) return "!";
    if (output.equals("timeout")) return "~";
    if (!output.matches("-?\\d{1,15}")) return "?";
    long off = Long.parseLong(output) - score;
    if (off == 0) return ".";
    if (Math.abs(off) > 26) return "(" + output + ")";
    return "" + (char) (off < 0 ? 96 - off : 64 + off);
  }

  static void report() {
    if (running != null) note("crash");
    if (failure.isEmpty() && marks.size() == cases().length) {
      screen.println("All " + marks.size() + " cases passed. (Java)");
      Runtime.getRuntime().halt(0);
    }
    screen.print(failure + "\nResults for the page (Java):");
    for (int at = 0; at < marks.size(); at++) {
      screen.print((at % 50 == 0 ? "\n" : "") + marks.get(at));
    }
    screen.println("\nEnd of " + marks.size() + " results.");
    Runtime.getRuntime().halt(1);
  }

  // ${ABOUT_DATA}
  static String[] cases() {
    return (
${data.map((line) => `"${line}"`).join(" +\n")}
    ).split(";");
  }
}
`,
};
