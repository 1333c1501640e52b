import type { Random } from '@threadsense/evaluation';
import { SpellingModel, tokenise } from '@threadsense/text-normalisation';
import { activate } from '@threadsense/vasttext';
import { AdaptiveWeights } from '../cues/adaptive-weights.js';

const [epochs, learningRate] = [2, 0.12];

/** Fits the weights of a `SpellingModel`. */
export function trainSpelling(english: readonly string[], foreign: readonly string[], random: Random): Int8Array {
  const examples = [english, foreign].flatMap((phrases, target) => phrases.map((phrase) => ({ phrase, target })));
  const weights = new AdaptiveWeights(SpellingModel.rows);
  const model = new SpellingModel(weights.values);
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const { phrase, target } of random.shuffle(examples)) {
      const rows = SpellingModel.rowsOf(tokenise(phrase));
      const error = activate([model.odds(rows)], true)[0] - target;
      rows.forEach((row) => weights.step(row, error, learningRate / SpellingModel.step));
    }
  }
  return Int8Array.from(weights.values, (weight) => Math.max(-127, Math.min(127, Math.round(weight))));
}
