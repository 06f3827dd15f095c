// LeetCode gives you these names.
import java.io.*;
import java.math.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import java.util.stream.*;

// "java Solution.java" starts the first class in the file.
class CheckStart {
  public static void main(String[] args) throws Exception { Check.main(args); }
}

// Paste your solution here, unchanged.

// The rest of this file tests your solution.

// LeetCode gives you this class. Delete it if your solution has its own.
class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
  Pair(K key, V value) { super(key, value); }
}

// It runs on Java 8. Common names stand in full, since you may have a class of the same name.
class Check {
  static final String[] FUNCTION = "Solution.bagOfTokensScore".split("\\.");
  static final PrintStream screen = System.out;
  static final StringBuffer prints = new StringBuffer();
  static final java.util.List<String> marks = new java.util.ArrayList<>();
  static String setUpProblem = "a line outside the function failed or did not end";
  static String[] running, failed;
  static String failedOutput, failedPrints;
  static boolean survives;

  public static void main(String[] args) throws Exception {
    // The report comes at the end, even if your code calls System.exit.
    Runtime.getRuntime().addShutdownHook(new Thread(Check::report));
    System.setIn(new ByteArrayInputStream(new byte[0]));
    System.setOut(new PrintStream(new OutputStream() {
      public void write(int letter) {
        write(new byte[] {(byte) letter}, 0, 1);
      }
      public void write(byte[] bytes, int start, int count) {
        if (prints.length() >= 2000) return;
        prints.append(new String(bytes, start, Integer.min(count, 2000)));
        if (prints.length() >= 2000) prints.append("\n(and more)\n");
      }
    }));
    System.setErr(System.out);

    java.lang.reflect.Method function = load();
    setUpProblem = null;
    for (String text : cases()) {
      running = text.trim().split(":");
      String output = run(function, running);
      note(output);
      boolean isEndless = prints.indexOf("OutOfMemoryError") >= 0 || prints.indexOf("StackOverflowError") >= 0;
      if (output.equals("timeout") || isEndless) break;
    }
    survives = failed != null && !failedOutput.equals("timeout") && run(load(), failed).equals(failed[2]);
    System.exit(0);
  }

  // Loads your classes again, so that their static fields start afresh.
  static java.lang.reflect.Method load() {
    ClassLoader ours = Check.class.getClassLoader();
    ClassLoader fresh = new ClassLoader(ours.getParent()) {
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        try (DataInputStream file = new DataInputStream(ours.getResourceAsStream(name + ".class"))) {
          byte[] bytes = new byte[file.available()];
          file.readFully(bytes);
          return defineClass(name, bytes, 0, bytes.length);
        } catch (Exception error) {
          throw new ClassNotFoundException(name);
        }
      }
    };
    try {
      return within(4, () -> {
        for (java.lang.reflect.Method method : Class.forName(FUNCTION[0], true, fresh).getDeclaredMethods()) {
          if (!method.getName().equals(FUNCTION[1]) || method.getParameterCount() != 2) continue;
          if (method.getParameterTypes()[0] != int[].class) continue;
          method.setAccessible(true);
          ownerOf(method);
          return method;
        }
        throw new NoSuchMethodException(FUNCTION[1]);
      });
    } catch (Exception error) {
      if (error.getCause() instanceof ReflectiveOperationException) {
        setUpProblem = "your function cannot be called: " + error.getCause();
      }
      System.exit(1);
      return null;
    }
  }

  static Object ownerOf(java.lang.reflect.Method method) throws Exception {
    return java.lang.reflect.Modifier.isStatic(method.getModifiers()) ? null : make(method.getDeclaringClass());
  }

  // An inner class needs an object of the class around it.
  static Object make(Class<?> type) throws Exception {
    Class<?> outer = java.lang.reflect.Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
    java.lang.reflect.Constructor<?> maker =
      outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
    maker.setAccessible(true);
    return outer == null ? maker.newInstance() : maker.newInstance(make(outer));
  }

  static <T> T within(int seconds, Callable<T> work) throws Exception {
    FutureTask<T> task = new FutureTask<>(work);
    new Thread(null, task, "solution", 8 << 20).start();
    return task.get(seconds, TimeUnit.SECONDS);
  }

  static String run(java.lang.reflect.Method function, String[] puzzle) throws Exception {
    prints.setLength(0);
    int[] tokens = java.util.Arrays.stream(puzzle[0].split(",")).filter(token -> !token.isEmpty())
      .mapToInt(Integer::parseInt).toArray();
    try {
      return "" + within(2, () -> function.invoke(ownerOf(function), tokens, Integer.parseInt(puzzle[1])));
    } catch (TimeoutException error) {
      return "timeout";
    } catch (ExecutionException error) {
      Throwable cause = error.getCause().getCause() == null ? error.getCause() : error.getCause().getCause();
      prints.append("\n" + cause + "\n");
      java.util.Arrays.stream(cause.getStackTrace())
        .filter(place -> "Solution.java".equals(place.getFileName()))
        .filter(place -> !place.getClassName().equals("Check"))
        .limit(3).forEach(place -> prints.append("  at " + place + "\n"));
      return "crash";
    }
  }

  static void note(String output) {
    marks.add(mark(output, Integer.parseInt(running[2])));
    if (failed == null && !output.equals(running[2])) {
      failed = running;
      failedOutput = output;
      failedPrints = prints.toString();
    }
    running = null;
  }

  // One mark for the page: . is right, a is 1 too low, B is 2 too high.
  static String mark(String output, int score) {
    if (output.equals("crash")) return "!";
    if (output.equals("timeout")) return "~";
    if (!output.matches("-?\\d{1,15}")) return "?";
    long off = Long.parseLong(output) - score;
    if (off == 0) return ".";
    if (off < -26 || off > 26) return "(" + output + ")";
    return "" + (char) (off < 0 ? 96 - off : 64 + off);
  }

  static void report() {
    if (running != null) note("crash");
    if (setUpProblem != null) end(1, "Set-up problem (Java): " + setUpProblem + "\nYour solution was not judged.");
    if (failed == null) end(marks.size() < cases().length ? 1 : 0, "All " + marks.size() + " cases passed. (Java)");
    String puzzle = "\ntokens = [" + failed[0] + "]\npower = " + failed[1];
    if (survives) {
      end(1, "A value survives from one call to the next. (Java)" + puzzle
        + "\nAlone: " + failed[2] + ". After other cases: " + failedOutput + ".");
    }
    screen.print(failedPrints + "\nOutput: " + failedOutput + "\nExpected: " + failed[2] + puzzle);
    screen.print("\n\nResults for the page (Java):");
    for (int at = 0; at < marks.size(); at++) screen.print((at % 50 == 0 ? "\n" : "") + marks.get(at));
    end(1, "\nEnd of " + marks.size() + " results.");
  }

  static void end(int status, String text) {
    screen.println(text);
    Runtime.getRuntime().halt(status);
  }

  // Each case is tokens:power:score. The smallest come first.
  static String[] cases() {
    return ("" +
"1,2:3:2;" +
    "").split(";");
  }
}
