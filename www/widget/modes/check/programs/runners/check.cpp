// LeetCode gives you these names. They are listed, since macOS has no bits/stdc++.h.
#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <chrono>
#include <climits>
#include <cmath>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <forward_list>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <ranges>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <variant>
#include <vector>
#include <sys/wait.h>
#include <unistd.h>
using namespace std;

// As on LeetCode, a missing return is an error. If you have a main, it needs none, and is not run.
#pragma GCC diagnostic error "-Wreturn-type"
#define main(...) your_main(); template <class = void> auto never_run(__VA_ARGS__)

namespace check_program {
bool has_started = false;

void give_up(const char* reason) {
  printf("\nSet-up problem (C++): %s\nYour solution was not judged.\n", reason);
  fflush(stdout);
  _exit(1);
}

void stop_outside() {
  if (!has_started) give_up("a line outside the function failed or did not end");
}

// Lines outside your function get four seconds, and no input.
struct Guard {
  Guard() {
    if (!freopen("/dev/null", "r", stdin)) give_up("the input could not be closed");
    atexit(stop_outside);
    for (int kind : {SIGALRM, SIGABRT}) signal(kind, [](int) { stop_outside(); });
    alarm(4);
  }
} guard;
}

// Paste your solution here, unchanged.

// The rest of this file tests your solution.

// A macro of yours may have changed int. The copy has no spare room, which would hide a read past its end.
long long check_call(vector<signed> given, signed power) {
  vector<int> tokens(given.begin(), given.end());
  return Solution().bagOfTokensScore(tokens, power);
}
#undef int
#undef main

namespace check_program {
// You may have something of the same name.
using std::exception, std::remove, std::stod, std::stoi, std::to_string, std::ws;

struct Case { string tokens, power, score; };
struct Result { string output, prints; };

extern const char* CASES;
const string RESULT = "\nThe result is ";
vector<Case> cases;
bool has_crashed = false;

// This is the second process. It runs one case after another, and each gets two seconds.
void child(size_t from, size_t to) {
  for (size_t at = from; at < to; at++) {
    vector<int> tokens;
    stringstream parts(cases[at].tokens);
    for (int token; parts >> token; parts.ignore()) tokens.push_back(token);
    // A crash loses the prints in a buffer. Only a large bag needs its speed.
    static char buffer[4096];
    setvbuf(stdout, buffer, tokens.size() <= 100 ? _IONBF : _IOFBF, sizeof buffer);
    cout << (tokens.size() <= 100 ? unitbuf : nounitbuf);
    alarm(2);
    string output;
    try {
      output = to_string(check_call(tokens, stoi(cases[at].power)));
    } catch (const exception& error) {
      cout << "\nException: " << error.what() << "\n";
      output = "crash";
    }
    cout.flush();
    printf("%s%s\n", RESULT.c_str(), output.c_str());
    fflush(stdout);
  }
  _exit(0);
}

// Runs cases in a new process, so that a crash cannot end this one. It stops at a crash.
vector<Result> run(size_t from, size_t to) {
  int ends[2], status;
  pid_t id = pipe(ends) == 0 ? fork() : -1;
  if (id < 0) give_up("no second process could start");
  if (id == 0) {
    dup2(ends[1], 1);
    dup2(ends[1], 2);
    child(from, to);
  }
  close(ends[1]);
  vector<Result> results;
  string text;
  char part[4096];
  for (long count; (count = read(ends[0], part, sizeof part)) > 0;) {
    text.append(part, count);
    for (size_t at, end; (at = text.find(RESULT)) != string::npos; text.erase(0, end + 1)) {
      size_t start = at + RESULT.size();
      if ((end = text.find('\n', start)) == string::npos) break;
      results.push_back({text.substr(start, end - start), text.substr(0, at)});
    }
    if (text.size() > 6000) text.replace(2000, text.size() - 5000, "\n(and more)\n");
  }
  close(ends[0]);
  waitpid(id, &status, 0);
  if (results.size() < to - from) {
    bool is_late = WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM;
    results.push_back({is_late ? "timeout" : "crash", text.substr(0, text.find("Shadow bytes around"))});
    has_crashed = true;
  }
  return results;
}

// One mark for the page: . is right, a is 1 too low, B is 2 too high.
string mark(string output, int score) {
  if (output == "crash") return "!";
  if (output == "timeout") return "~";
  double off = stod(output) - score;
  if (off == 0) return ".";
  if (off < -26 || off > 26) return "(" + output + ")";
  return string(1, off < 0 ? 96 - off : 64 + off);
}

int all_cases() {
  string data = CASES, marks;
  data.erase(remove(data.begin(), data.end(), '\n'), data.end());
  stringstream text(data);
  for (Case one; getline(text >> ws, one.tokens, ':'); cases.push_back(one)) {
    getline(getline(text, one.power, ':'), one.score, ';');
  }

  vector<Result> results;
  while (results.size() < cases.size() && (results.empty() || results.back().output != "timeout")) {
    for (Result result : run(results.size(), cases.size())) results.push_back(result);
  }
  size_t failed = 0;
  while (failed < results.size() && results[failed].output == cases[failed].score) failed++;
  if (failed == cases.size()) {
    cout << "All " << failed << " cases passed. (C++)\n";
    return 0;
  }

  string output = results[failed].output, score = cases[failed].score;
  string puzzle = "\ntokens = [" + cases[failed].tokens + "]\npower = " + cases[failed].power;
  if (output != "timeout" && run(failed, failed + 1)[0].output == score) {
    cout << "A value survives from one call to the next. (C++)" << puzzle;
    cout << "\nAlone: " << score << ". After other cases: " << output << ".\n";
    return 1;
  }
  for (size_t at = 0; at < results.size(); at++) {
    marks += (at % 50 == 0 ? "\n" : "") + mark(results[at].output, stoi(cases[at].score));
  }
  cout << results[failed].prints << "\nOutput: " << output << "\nExpected: " << score << puzzle;
  cout << "\n\nResults for the page (C++):" << marks << "\nEnd of " << results.size() << " results.\n";
  return 1;
}
}

// The sanitizer's report is slow, and only the first one is shown.
extern "C" void __asan_on_error() {
  if (check_program::has_crashed) _exit(1);
}

int main() {
  alarm(0);
  for (int kind : {SIGALRM, SIGABRT}) signal(kind, SIG_DFL);
  check_program::has_started = true;
  cout.flush();
  fflush(stdout);
  int status = check_program::all_cases();
  cout.flush();
  fflush(stdout);
  _exit(status);
}

// Each case is tokens:power:score. The smallest come first.
const char* check_program::CASES = R"(
1,2:3:2;
)";
