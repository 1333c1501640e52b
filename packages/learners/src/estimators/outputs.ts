import { activate } from '@threadsense/vasttext';

/** Two classes need one output, which speaks for the second. More need one each. */
export function outputCount(classCount: number): number {
  return classCount === 2 ? 1 : classCount;
}

/** The class that an output speaks for. */
export function classOfOutput(output: number, classCount: number): number {
  return classCount === 2 ? 1 : output;
}

/** The probability of each class: softmax, or the logistic function for one output. */
export function probabilitiesOf(logits: Float64Array): number[] {
  if (logits.length === 1) {
    const second = 1 / (1 + Math.exp(-logits[0]));
    return [1 - second, second];
  }
  const copy: number[] = [];
  logits.forEach((logit) => copy.push(logit));
  return activate(copy, false);
}

/** Overwrites logits with the cross-entropy's downhill slope along each, times `scale`, and returns the loss. */
export function replaceWithResiduals(logits: Float64Array, truth: number, scale: number): number {
  const probabilities = probabilitiesOf(logits);
  for (let output = 0; output < logits.length; output++) {
    const kind = classOfOutput(output, probabilities.length);
    logits[output] = scale * (Number(kind === truth) - probabilities[kind]);
  }
  return -Math.log(Math.max(probabilities[truth], Number.MIN_VALUE));
}
