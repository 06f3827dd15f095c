import { listing } from "./listing.js";

const SOLUTION = `class Solution {
  public int bagOfTokensScore(
    int[] tokens, int power
  ) {
    Arrays.sort(tokens); @sort
    int left = 0; @start
    int right = tokens.length - 1; @start
    int score = 0; @start
    int best = 0; @start
    while (left <= right) { @loop
      if (tokens[left] <= power) { @can-pay
        power -= tokens[left]; @pay
        left += 1; @up
        score += 1; @up
        best = Math.max(best, score); @up
      } else if (score >= 1) { @can-trade
        power += tokens[right]; @gain
        right -= 1; @gain
        score -= 1; @down
      } else { @stuck
        break; @stuck
      }
    }
    return best; @return
  }
}`;

export const java = listing("Java", SOLUTION);
