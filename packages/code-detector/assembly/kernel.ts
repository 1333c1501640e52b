export { findFeatures, pooledFeatures } from './line-features';
export { scoreLine } from './line-network';
