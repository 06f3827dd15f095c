import { listing } from "./listing.js";

const SOLUTION = `var bagOfTokensScore = function (tokens, power) {
  tokens.sort((a, b) => a - b); @sort
  let left = 0; @start
  let right = tokens.length - 1; @start
  let score = 0; @start
  let best = 0; @start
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
};`;

export const javascript = listing("JavaScript", SOLUTION);
