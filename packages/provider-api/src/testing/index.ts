export { checkConformance } from './conformance.js';
export { concernsOf, runProvider, type RunOptions } from './run-provider.js';
export type { TestMessage } from './test-message.js';
