import { Vocabulary, type VocabularyArrays } from '@threadsense/vasttext';
import type { CueWeights } from './cue-weights.js';

/** Rounds trained weights to the eight-bit table that a model ships. */
export function cueTable(
  weights: CueWeights,
  leastWeight: number,
): VocabularyArrays & { table: Int8Array; steps: Float32Array } {
  const { outputs } = weights;
  const steps = new Float32Array(outputs).fill(leastWeight / 127);
  const kept = new Map<number, Float32Array>();
  const values = new Float32Array(outputs);
  weights.rows.forEach((row, cue) => {
    let largest = 0;
    for (let output = 0; output < outputs; output++) {
      values[output] = weights.weight(row, output);
      largest = Math.max(largest, Math.abs(values[output]));
      steps[output] = Math.max(steps[output], Math.abs(values[output]) / 127);
    }
    if (largest >= leastWeight) {
      kept.set(cue, values.slice());
    }
  });
  const vocabulary = Vocabulary.of(Int32Array.from(kept.keys()));
  const table = new Int8Array((vocabulary.size + 1) * outputs);
  kept.forEach((own, cue) => {
    const start = (vocabulary.rowOf(cue) + 1) * outputs;
    own.forEach((value, output) => (table[start + output] = Math.round(value / steps[output])));
  });
  return { ...vocabulary.arrays, table, steps };
}
