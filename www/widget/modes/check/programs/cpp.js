import { ABOUT_DATA, aboutMarks } from "./program.js";

// They are named one by one, since macOS has no `bits/stdc++.h`.
const HEADERS = `algorithm array bit bitset cassert cctype cfloat chrono climits cmath cstdint cstdio cstdlib cstring
deque forward_list fstream functional iomanip iostream iterator limits list map memory numeric optional queue
random ranges set span sstream stack string tuple unordered_map unordered_set utility variant vector`;

// Each case runs in a process of its own, so that the run goes on however the solution ends. The sanitizer
// makes a read past the end crash, and the tokens have no spare room that would hide one.
/** @type {import("./program.js").Program} */
export const cpp = {
  file: "check.cpp",
  commands: ["g++ -std=c++20 -fsanitize=address check.cpp -o check", "./check"],
  note: "On Windows, run these in WSL.",
  comment: "//",
  signature: /\b(int|long|auto|size_t)\s+bagOfTokensScore\s*\(\s*(const\s+)?((std::)?vector\s*<|auto\b|vi\b)/,
  released: /^ {2}const int WRONG = 99;/,
  above: `// LeetCode gives you these names.
${HEADERS.replace(/(\w+)\s?/g, "#include <$1>\n")}using namespace std;
#define main your_main // If you have a main, it is not run.`,
  below: (data) => String.raw`#undef main
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

namespace check_program {
extern const char* CASES;
const string RESULT = "\nThe result is ";
string failure;

// This is the second process. It runs one case.
void child(string text, int power) {
  vector<int> tokens;
  stringstream parts(text);
  for (int token; parts >> token; parts.ignore()) tokens.push_back(token);
  tokens.shrink_to_fit();
  // A crash loses the prints in a buffer. Only a large bag needs its speed.
  if (tokens.size() <= 100) {
    setvbuf(stdout, nullptr, _IONBF, 0);
    cout << unitbuf;
  }
  alarm(2);
  string result;
  try {
    Solution solution;
    result = RESULT + to_string(solution.bagOfTokensScore(tokens, power));
  } catch (const exception& error) {
    result = string("\nException: ") + error.what() + "\n";
  }
  cout.flush();
  printf("%s", result.c_str());
  fflush(stdout);
  _exit(0);
}

// A second process runs your code, so that a crash cannot end this one.
string run(string tokens, int power, string& prints) {
  int ends[2], status;
  pid_t id = pipe(ends) == 0 ? fork() : -1;
  if (id < 0) {
    puts("Set-up problem (C++): no second process could start");
    puts("Your solution was not judged.");
    exit(1);
  }
  if (id == 0) {
    dup2(ends[1], 1);
    dup2(ends[1], 2);
    child(tokens, power);
  }
  close(ends[1]);
  char part[4096];
  for (long count; (count = read(ends[0], part, sizeof part)) > 0;) {
    prints.append(part, count);
    if (prints.size() > 6000) {
      prints.replace(2000, prints.size() - 5000, "\n(and more)\n");
    }
  }
  close(ends[0]);
  waitpid(id, &status, 0);
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM) return "timeout";
  size_t at = prints.rfind(RESULT);
  if (status != 0 || at == string::npos) return "crash";
  string output = prints.substr(at + RESULT.size());
  prints.resize(at);
  return output;
}

${aboutMarks("//")}
string mark(string output, int score) {
  if (output == "crash") return "!";
  if (output == "timeout") return "~";
  double off = stod(output) - score;
  if (off == 0) return ".";
  if (off < -26 || off > 26) return "(" + output + ")";
  return string(1, off < 0 ? 96 - off : 64 + off);
}

int all_cases() {
  string data = CASES, tokens, marks, output;
  erase(data, '\n');
  stringstream cases(data);
  int count = 0, power, score;
  char skip;
  while (output != "timeout" && getline(cases >> ws, tokens, ':')) {
    cases >> power >> skip >> score >> skip;
    string prints;
    output = run(tokens, power, prints);
    marks += (count++ % 50 == 0 ? "\n" : "") + mark(output, score);
    if (marks.back() != '.' && failure.empty()) {
      failure = prints.substr(0, prints.find("Shadow bytes around"))
        + "\nOutput: " + output + "\nExpected: " + to_string(score)
        + "\ntokens = [" + tokens + "]\npower = " + to_string(power) + "\n";
    }
  }
  if (failure.empty()) {
    printf("All %d cases passed. (C++)\n", count);
    return 0;
  }
  fwrite(failure.data(), 1, failure.size(), stdout);
  printf("\nResults for the page (C++):%s\n", marks.c_str());
  printf("End of %d results.\n", count);
  return 1;
}
}

// The sanitizer's report is slow, and only the first one is shown.
extern "C" void __asan_on_error() {
  if (!check_program::failure.empty()) _exit(1);
}

int main() {
  cout.flush();
  fflush(stdout);
  int status = check_program::all_cases();
  fflush(stdout);
  _exit(status);
}

// ${ABOUT_DATA}
const char* check_program::CASES = R"(
${data.join("\n")}
)";
`,
};
