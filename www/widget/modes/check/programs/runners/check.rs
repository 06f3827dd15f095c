#![allow(unused, static_mut_refs)]

// LeetCode gives you this struct. It gives way to one of your own.
mod check_given {
    pub struct Solution;
}
use check_given::*;

// Paste your solution here, unchanged.

// The rest of this file tests your solution.

fn main() {
    let range: Vec<usize> = std::env::args().skip(1).flat_map(|number| number.parse()).collect();
    match range[..] {
        [from, to] => check_program::child(from, to),
        _ => check_program::all_cases(),
    }
}

mod check_program {
    use std::process::{Command, exit};
    use std::{env, sync::mpsc, thread, time::Duration};

    const RESULT: &str = "\nThe result is ";
    const TIMEOUT: i32 = 99;

    fn cases() -> Vec<Vec<String>> {
        let parts = |case: &str| case.trim().split(':').map(String::from).collect();
        CASES.replace('\n', "").split_terminator(';').map(parts).collect()
    }

    pub fn all_cases() {
        let cases = cases();
        let mut results: Vec<(String, String)> = Vec::new();
        while results.len() < cases.len() && results.last().map_or(true, |last| last.0 != "timeout") {
            results.extend(run(results.len(), cases.len()));
        }
        let Some(failed) = (0..results.len()).find(|&at| results[at].0 != cases[at][2]) else {
            return println!("All {} cases passed. (Rust)", cases.len());
        };

        let ((output, prints), score) = (&results[failed], &cases[failed][2]);
        let puzzle = format!("tokens = [{}]\npower = {}", cases[failed][0], cases[failed][1]);
        if output != "timeout" && run(failed, failed + 1)[0].0 == *score {
            println!("A value survives from one call to the next. (Rust)");
            println!("{puzzle}\nAlone: {score}. After other cases: {output}.");
            exit(1);
        }
        print!("{prints}\nOutput: {output}\nExpected: {score}\n{puzzle}\n\nResults for the page (Rust):");
        for (at, (output, _)) in results.iter().enumerate() {
            print!("{}{}", if at % 50 == 0 { "\n" } else { "" }, mark(output, cases[at][2].parse().unwrap()));
        }
        println!("\nEnd of {} results.", results.len());
        exit(1);
    }

    // Runs cases in a new process, so that a crash cannot end this one. It stops at a crash.
    fn run(from: usize, to: usize) -> Vec<(String, String)> {
        let range = [from.to_string(), to.to_string()];
        let start = |file| Command::new(file).args(range).env("RUST_BACKTRACE", "0").output();
        let Ok(child) = env::current_exe().and_then(start) else {
            println!("Set-up problem (Rust): no second process could start\nYour solution was not judged.");
            exit(1);
        };
        let ending = if child.status.code() == Some(TIMEOUT) { "timeout" } else { "crash" };
        let (text, errors) = (String::from_utf8_lossy(&child.stdout), String::from_utf8_lossy(&child.stderr));
        let (mut rest, mut results) = (&*text, Vec::new());
        for errors in errors.split(RESULT).take(to - from) {
            let (prints, after) = rest.split_once(RESULT).unwrap_or((rest, ""));
            let (output, after) = after.split_once('\n').unwrap_or((ending, ""));
            results.push((output.to_string(), shorten(prints) + &shorten(errors)));
            rest = after;
        }
        results
    }

    fn shorten(text: &str) -> String {
        match text.char_indices().nth(2000) {
            Some((end, _)) => format!("{}\n(and more)\n", &text[..end]),
            None => text.to_string(),
        }
    }

    // One mark for the page: . is right, a is 1 too low, B is 2 too high.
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

    // This is the second process. It runs one case after another, and each gets two seconds.
    pub fn child(from: usize, to: usize) {
        let (done, watch) = mpsc::channel();
        // A panic must not close the channel, or it would look like a time-out.
        let done = std::mem::ManuallyDrop::new(done);
        thread::spawn(move || {
            while watch.recv_timeout(Duration::from_secs(2)).is_ok() {}
            exit(TIMEOUT);
        });
        for case in &cases()[from..to] {
            let mut tokens: Vec<_> = case[0].split(',').flat_map(str::parse).collect();
            let output = crate::Solution::bag_of_tokens_score(tokens, case[1].parse().unwrap());
            println!("{RESULT}{output}");
            eprint!("{RESULT}");
            done.send(());
        }
        exit(0);
    }

    // Each case is tokens:power:score. The smallest come first.
    const CASES: &str = "
1,2:3:2;
";
}
