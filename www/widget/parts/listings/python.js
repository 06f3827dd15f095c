import { listing } from "./listing.js";

const SOLUTION = `class Solution:
  def bagOfTokensScore(
    self, tokens: List[int], power: int
  ) -> int:
    tokens.sort() @sort
    left = 0 @start
    right = len(tokens) - 1 @start
    score = 0 @start
    best = 0 @start
    while left <= right: @loop
      if tokens[left] <= power: @can-pay
        power -= tokens[left] @pay
        left += 1 @up
        score += 1 @up
        best = max(best, score) @up
      elif score >= 1: @can-trade
        power += tokens[right] @gain
        right -= 1 @gain
        score -= 1 @down
      else: @stuck
        break @stuck
    return best @return`;

export const python = listing("Python", SOLUTION);
