export { addWeights, weighCues } from './cue-table';
export { poolWeights } from './pooling';
