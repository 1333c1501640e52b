import { calibrate, logitOf, type Calibration } from '@threadsense/classifier-kit';
import { activate } from '@threadsense/vasttext';

/** What a model said of a row that it was not trained on, and what is true. NaN marks a label that nobody judged. */
export interface HeldOutScore {
  readonly scores: readonly number[];
  readonly targets: ArrayLike<number>;
}

const rounds = 150;
/** A weak pull towards changing nothing, which keeps a label that never occurs finite. */
const restraint = 0.05;

/**
 * Fits the calibration of least log loss. The sets share the slopes and each has its own intercepts, so they may differ
 * in their label shares. The result is for the first. Softmax has one slope for all labels.
 */
export function fitCalibration(sets: readonly (readonly HeldOutScore[])[], multiLabel: boolean): Calibration {
  const labels = [...sets[0][0].scores.keys()];
  const logits = sets.map((set) => set.map(({ scores }) => scores.map((score) => logitOf(score, multiLabel))));
  // Centred logits make slope and intercept nearly independent, so that each can take its own Newton step.
  const centres = logits.map((set) =>
    labels.map((label) => set.reduce((sum, row) => sum + row[label], 0) / set.length),
  );
  const slopes = labels.map(() => 1);
  const levels = centres.map((centre) => [...centre]);
  for (let round = 0; round < rounds; round++) {
    const slopeSteps = labels.map((label) => ({ gradient: restraint * (slopes[label] - 1), curvature: restraint }));
    sets.forEach((set, at) => {
      const [centre, level] = [centres[at], levels[at]];
      const steps = labels.map((label) => ({ gradient: restraint * (level[label] - centre[label]), curvature: 1 }));
      set.forEach(({ targets }, row) => {
        const values = logits[at][row].map((logit, label) => logit - centre[label]);
        const fitted = activate(
          values.map((value, label) => slopes[label] * value + level[label]),
          multiLabel,
        );
        for (const label of labels) {
          if (!Number.isNaN(targets[label])) {
            const [error, variance] = [fitted[label] - targets[label], fitted[label] * (1 - fitted[label])];
            const slopeStep = slopeSteps[multiLabel ? label : 0];
            steps[label].gradient += error;
            steps[label].curvature += variance;
            slopeStep.gradient += error * values[label];
            slopeStep.curvature += variance * values[label] ** 2;
          }
        }
      });
      steps.forEach((step, label) => (level[label] -= newtonStep(step)));
    });
    labels.forEach((label) => (slopes[label] -= newtonStep(slopeSteps[multiLabel ? label : 0])));
  }
  return { slopes, intercepts: labels.map((label) => levels[0][label] - slopes[label] * centres[0][label]) };
}

/** Puts in place of each row's truth its probability, as calibrated for this set. */
export function withExpectedTargets(set: readonly HeldOutScore[], multiLabel: boolean): HeldOutScore[] {
  const calibration = fitCalibration([set], multiLabel);
  return set.map(({ scores }) => ({ scores, targets: calibrate(scores, calibration, multiLabel) }));
}

/** Damped and bounded, because all the parameters move at once. */
function newtonStep({ gradient, curvature }: { gradient: number; curvature: number }): number {
  return Math.max(-0.5, Math.min(0.5, gradient / curvature / 3));
}
