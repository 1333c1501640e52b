// What the engine and the test kit share, so that a provider behaves alike in both. Plugins do not import this.
export { isDerived } from '../metric.js';
export { arrangeThread, byTime, inThreadOrder, placeInThread } from './arrange-thread.js';
export { dayOf, formatDay, isDay, parseDay, periodAround, spanOf, type Day, type DaySpan } from './calendar.js';
export { Catalogue } from './catalogue.js';
export { measureDays, type DaySummary } from './measure-days.js';
export { Observer } from './observer.js';
export { resolveProviders, type ResolvedProviders } from './resolve-providers.js';
export { seriesKey } from './series-key.js';
export { catalogueFromStored } from './stored-catalogue.js';
export { emptySummary, mergeSummary, type Summary } from './summary.js';
