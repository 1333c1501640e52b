export function sigmoid(value: number): number {
  return 1 / (1 + Math.exp(-value));
}

/** Turns logits into probabilities, in place: by a sigmoid each for a multi-label task, and otherwise by softmax. */
export function activate(logits: number[], multiLabel: boolean): number[] {
  let largest = -Infinity;
  let total = 0;
  for (let label = 0; label < logits.length; label++) {
    largest = Math.max(largest, logits[label]);
  }
  for (let label = 0; label < logits.length; label++) {
    logits[label] = multiLabel ? sigmoid(logits[label]) : Math.exp(logits[label] - largest);
    total += logits[label];
  }
  for (let label = 0; !multiLabel && label < logits.length; label++) {
    logits[label] /= total;
  }
  return logits;
}
