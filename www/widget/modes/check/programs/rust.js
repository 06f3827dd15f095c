import { ABOUT_DATA, aboutMarks } from "./program.js";

// Each case runs in a process of its own, since Rust cannot catch a stack overflow. `Solution` comes from a `*`
// import, which gives way to the learner's own struct.
/** @type {import("./program.js").Program} */
export const rust = {
  file: "check.rs",
  commands: ["rustc -O --edition 2021 check.rs", "./check"],
  comment: "//",
  signature: /\bfn\s+bag_of_tokens_score\s*\(/,
  released: /^ {2}use std::\{env, process::\*, thread, time::Duration\};/,
  first: /^#!\[.*\]\s*$/,
  adapt: (solution) => solution.replace(/^(pub )?fn main\(/m, "#[allow(unused)]\nfn your_main("),
  above: `// LeetCode gives you this struct.
#[allow(unused)] mod leetcode { pub struct Solution; }
#[allow(unused)] use leetcode::*;`,
  below: (data) => String.raw`
fn main() {
  match &std::env::args().collect::<Vec<_>>()[..] {
    [_, tokens, power] => check_program::child(tokens, power),
    _ => check_program::all_cases(),
  }
}

mod check_program {
  use std::process::{exit, Command};
  use std::{env, thread, time::Duration};

  const RESULT: &str = "\nThe result is ";
  const TIMEOUT: i32 = 99;

  pub fn all_cases() {
    let (mut count, mut marks, mut failure) = (0, String::new(), None);
    for case in CASES.replace('\n', "").split_terminator(';') {
      let parts: Vec<_> = case.trim().split(':').collect();
      let (tokens, power, score) = (parts[0], parts[1], parts[2]);
      let (output, prints) = run(tokens, power);
      if count % 50 == 0 {
        marks += "\n";
      }
      count += 1;
      marks += &mark(&output, score.parse().unwrap());
      if output != score && failure.is_none() {
        let puzzle = format!("tokens = [{tokens}]\npower = {power}");
        let outputs = format!("Output: {output}\nExpected: {score}");
        failure = Some(format!("{prints}\n{outputs}\n{puzzle}\n"));
      }
      if output == "timeout" {
        break;
      }
    }
    match failure {
      None => println!("All {count} cases passed. (Rust)"),
      Some(failure) => {
        println!("{failure}\nResults for the page (Rust):{marks}");
        println!("End of {count} results.");
        exit(1);
      }
    }
  }

  // A second process runs your code, so that a crash cannot end this one.
  fn run(tokens: &str, power: &str) -> (String, String) {
    let child = env::current_exe().and_then(|file| {
      let mut command = Command::new(file);
      command.args([tokens, power]).env("RUST_BACKTRACE", "0").output()
    });
    let Ok(child) = child else {
      println!("Set-up problem (Rust): no second process could start");
      println!("Your solution was not judged.");
      exit(1);
    };
    let text = String::from_utf8_lossy(&child.stdout);
    let (prints, output) = match child.status.code() {
      Some(0) => text.rsplit_once(RESULT).unwrap_or((&text, "crash")),
      Some(TIMEOUT) => (&*text, "timeout"),
      _ => (&*text, "crash"),
    };
    let errors = String::from_utf8_lossy(&child.stderr);
    (output.to_string(), shorten(prints) + &shorten(&errors))
  }

  fn shorten(text: &str) -> String {
    match text.char_indices().nth(2000) {
      Some((end, _)) => format!("{}\n(and more)\n", &text[..end]),
      None => text.to_string(),
    }
  }

${aboutMarks("  //")}
  fn mark(output: &str, score: i64) -> String {
    match output.parse::<i64>().map(|number| number - score) {
      Ok(0) => ".".into(),
      Ok(off @ -26..=-1) => char::from((96 - off) as u8).into(),
      Ok(off @ 1..=26) => char::from((64 + off) as u8).into(),
      Ok(_) => format!("({output})"),
      _ if output == "crash" => "!".into(),
      _ if output == "timeout" => "~".into(),
      _ => "?".into(),
    }
  }

  // This is the second process. It runs one case.
  pub fn child(tokens: &str, power: &str) {
    thread::spawn(|| {
      thread::sleep(Duration::from_secs(2));
      exit(TIMEOUT);
    });
    let tokens = tokens.split(',').flat_map(str::parse).collect();
    let power = power.parse().unwrap();
    let output = super::Solution::bag_of_tokens_score(tokens, power);
    print!("{RESULT}{output}");
  }

  // ${ABOUT_DATA}
  const CASES: &str = "
${data.join("\n")}
";
}
`,
};
