export { ablate } from './selection/ablation.js';
export { findLearner, learners, loadClassifier, type TunableLearner } from './registry.js';
export { formatSettings, parseSettings } from './settings/setting-pairs.js';
export type { Settings } from './settings/rules.js';
export { FoldPool } from './fold-pool.js';
export { compareLearners, type Comparison, type PairTest, type Standing } from './selection/compare-learners.js';
export { inlineRunner, type Benchmark, type Contender, type FoldRunner, type Metric } from './selection/fold-job.js';
export { tuneLearner, type TuningOptions, type TuningTrial } from './selection/tune-learner.js';
