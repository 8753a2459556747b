/** How much less a design may earn, on the scale of -1 to 1, and have 1/e of another's share. */
export const TEMPERATURE = 0.02;
const STEP = 0.3;
const STEPS = 4000;

const dot = (row, shares) => row.reduce((sum, payoff, index) => sum + payoff * shares[index], 0);

/**
 * The logit equilibrium of a symmetric zero-sum game, which tends to the Nash equilibrium of greatest entropy as the
 * temperature falls. It is found by extragradient steps (Cen, Wei and Chi, 2021).
 */
export function equilibrium(payoffs) {
  const stepped = (logits, against) =>
    logits.map((logit, index) => (1 - STEP * TEMPERATURE) * logit + STEP * dot(payoffs[index], against));
  let logits = payoffs.map(() => 0);
  for (let step = 0; step < STEPS; step++) logits = stepped(logits, softmax(stepped(logits, softmax(logits))));
  return softmax(logits);
}

function softmax(logits) {
  const most = Math.max(...logits);
  const weights = logits.map((logit) => Math.exp(logit - most));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}
