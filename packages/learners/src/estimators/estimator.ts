import type { Random, SearchSpace } from '@threadsense/evaluation';
import type { ModelState, ProgressListener } from '@threadsense/vasttext';
import type { SettingRules, SettingsOf } from '../settings/rules.js';
import type { Dataset } from '../vectors/dataset.js';
import type { SparseVector } from '../vectors/sparse-vector.js';

/** What a fit may use beside its data. */
export interface FitContext {
  readonly random: Random;
  readonly onProgress: ProgressListener;
}

/** A way to learn from vectors. It predicts only from saved state, so a reloaded model cannot differ from a new one. */
export interface Estimator<Rules extends SettingRules = SettingRules, State extends ModelState = ModelState> {
  readonly name: string;
  readonly description: string;
  readonly rules: Rules;
  readonly searchSpace: SearchSpace;
  /** Roughly the memory that a fit takes for each column, if that is not 24 bytes for each class. */
  bytesPerColumn?(classCount: number, settings: SettingsOf<Rules>): number;
  fit(data: Dataset, settings: SettingsOf<Rules>, context: FitContext): State;
  /** Gives the function from a vector to the probability of each class. */
  open(state: State): (vector: SparseVector) => number[];
}

/** Lets the compiler infer the settings and the state. */
export function defineEstimator<Rules extends SettingRules, State extends ModelState>(
  estimator: Estimator<Rules, State>,
): Estimator<Rules, State> {
  return estimator;
}
