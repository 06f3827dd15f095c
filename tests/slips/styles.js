// Right solutions, as people write them. `slips.js` changes their text, so they share their names.

export function twoPointers(tokens, power) {
  tokens.sort((a, b) => a - b);
  let left = 0;
  let right = tokens.length - 1;
  let score = 0;
  let best = 0;
  while (left <= right) {
    if (tokens[left] <= power) {
      power -= tokens[left];
      left += 1;
      score += 1;
      best = Math.max(best, score);
    } else if (score > 0) {
      power += tokens[right];
      right -= 1;
      score -= 1;
    } else {
      break;
    }
  }
  return best;
}

function finalScore(tokens, power) {
  tokens.sort((a, b) => a - b);
  let left = 0;
  let right = tokens.length - 1;
  let score = 0;
  while (left <= right) {
    if (power >= tokens[left]) {
      power -= tokens[left];
      left += 1;
      score += 1;
    } else if (left < right && score > 0) {
      power += tokens[right];
      right -= 1;
      score -= 1;
    } else {
      return score;
    }
  }
  return score;
}

function innerLoop(tokens, power) {
  tokens.sort((a, b) => a - b);
  let left = 0;
  let right = tokens.length - 1;
  let score = 0;
  let best = 0;
  while (left <= right && (power >= tokens[left] || score > 0)) {
    while (left <= right && power >= tokens[left]) {
      power -= tokens[left];
      left += 1;
      score += 1;
    }
    best = Math.max(best, score);
    if (left <= right && score > 0) {
      power += tokens[right];
      right -= 1;
      score -= 1;
    }
  }
  return best;
}

function deque(tokens, power) {
  tokens.sort((a, b) => a - b);
  let score = 0;
  while (tokens.length > 0) {
    if (power >= tokens[0]) {
      power -= tokens.shift();
      score += 1;
    } else if (tokens.length > 2 && score >= 1) {
      power += tokens.pop();
      score -= 1;
    } else {
      break;
    }
  }
  return score;
}

function specialCases(tokens, power) {
  if (tokens.length === 0) return 0;
  if (tokens.length === 1) return power >= tokens[0] ? 1 : 0;
  tokens.sort((a, b) => a - b);
  if (tokens[0] > power) return 0;
  if (tokens.length === 2) return tokens[0] + tokens[1] <= power ? 2 : 1;
  if (power === 0 && tokens[0] > 0) return 0;
  let left = 0;
  let right = tokens.length - 1;
  let score = 0;
  while (left < right) {
    if (power >= tokens[left]) {
      power -= tokens[left];
      score += 1;
      left += 1;
    } else {
      power += tokens[right];
      score -= 1;
      right -= 1;
    }
  }
  if (power >= tokens[left]) score += 1;
  return score;
}

function openingLoop(tokens, power) {
  tokens.sort((a, b) => a - b);
  let left = 0;
  let right = tokens.length - 1;
  let score = 0;
  while (left < tokens.length && tokens[left] <= power) {
    power -= tokens[left];
    score += 1;
    left += 1;
  }
  if (score === 0) return 0;
  let best = score;
  while (left < right) {
    power += tokens[right];
    right -= 1;
    score -= 1;
    while (left <= right && tokens[left] <= power) {
      power -= tokens[left];
      score += 1;
      left += 1;
    }
    best = Math.max(best, score);
  }
  return best;
}

function tradesIfItGains(tokens, power) {
  let total = 0;
  for (const token of tokens) total += token;
  if (total <= power) return tokens.length;
  tokens.sort((a, b) => b - a);
  let left = 0;
  let right = tokens.length - 1;
  let score = 0;
  while (left <= right) {
    if (power - tokens[right] >= 0) {
      power -= tokens[right];
      right -= 1;
      score += 1;
      continue;
    }
    if (score < 1 || tokens[left] <= tokens[right]) break;
    power += tokens[left];
    left += 1;
    score -= 1;
  }
  return score;
}

function swaps(tokens, power) {
  if (tokens.length < 1) return 0;
  tokens.sort((a, b) => a - b);
  let left = 0;
  let right = tokens.length;
  let score = 0;
  while (left < right) {
    if (tokens[left] > power) {
      if (score === 0 || right - left < 2) break;
      right -= 1;
      power += tokens[right] - tokens[left];
    } else {
      power -= tokens[left];
      score += 1;
    }
    left += 1;
  }
  return score;
}

function recursive(tokens, power) {
  tokens.sort((a, b) => a - b);
  const from = (left, right, power, score) => {
    if (left > right) return score;
    if (power >= tokens[left]) return from(left + 1, right, power - tokens[left], score + 1);
    if (score === 0) return 0;
    return Math.max(score, from(left, right - 1, power + tokens[right], score - 1));
  };
  return from(0, tokens.length - 1, power, 0);
}

function eachNumberOfTrades(tokens, power) {
  tokens.sort((a, b) => a - b);
  let left = 0;
  let right = tokens.length - 1;
  let best = 0;
  while (left <= right && power >= tokens[left]) {
    let rest = power;
    let score = 0;
    while (left + score <= right && rest >= tokens[left + score]) {
      rest -= tokens[left + score];
      score += 1;
    }
    if (score > best) best = score;
    power += tokens[right] - tokens[left];
    left += 1;
    right -= 1;
  }
  return best;
}

function firstTokenApart(tokens, power) {
  tokens.sort((a, b) => a - b);
  if (tokens.length === 0 || power < tokens[0]) return 0;
  power -= tokens.shift();
  let score = 1;
  let best = 1;
  while (tokens.length > 0) {
    if (power < tokens[0]) {
      power += tokens.pop();
      score -= 1;
    } else {
      power -= tokens.shift();
      score += 1;
    }
    best = Math.max(best, score);
  }
  return best;
}

/** The styles that were used to choose the quick cases. */
export const SEARCHED = [
  twoPointers,
  finalScore,
  innerLoop,
  deque,
  specialCases,
  openingLoop,
  tradesIfItGains,
];

/** The styles that were not. They show how the cases do on new code. */
export const HELD_OUT = [swaps, recursive, eachNumberOfTrades, firstTokenApart];
