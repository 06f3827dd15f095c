import { listing } from "./listing.js";

// The indexes are signed, since `right` is -1 for an empty bag.
const SOLUTION = `impl Solution {
  pub fn bag_of_tokens_score(
    tokens: Vec<i32>, power: i32
  ) -> i32 {
    let mut tokens = tokens;
    let mut power = power;
    tokens.sort(); @sort
    let mut left = 0; @start
    let mut right = tokens.len() as i32 - 1; @start
    let mut score = 0; @start
    let mut best = 0; @start
    while left <= right { @loop
      if tokens[left as usize] <= power { @can-pay
        power -= tokens[left as usize]; @pay
        left += 1; @up
        score += 1; @up
        best = best.max(score); @up
      } else if score >= 1 { @can-trade
        power += tokens[right as usize]; @gain
        right -= 1; @gain
        score -= 1; @down
      } else { @stuck
        break; @stuck
      }
    }
    best @return
  }
}`;

export const rust = listing("Rust", SOLUTION);
