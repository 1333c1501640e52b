import { defineProvider, type MetricProvider, type Thread } from '../index.js';
import { checkConformance, runProvider } from './index.js';

const metric = { id: 'x', unit: 'seconds', aggregation: 'sum', definition: 'A test.' } as const;
const observing = (observe: MetricProvider['observe'], more = {}) =>
  defineProvider({ id: 'test', version: 1, metrics: [{ ...metric, ...more }], observe });
const each = (more: (message: Thread['messages'][number]) => object) => (thread: Thread) =>
  thread.messages.map((message) => ({ metric: 'x', time: message.time, ...more(message) }));

describe('checkConformance', () => {
  it('passes a sound provider', () => {
    expect(checkConformance(observing(each(() => ({}))))).toEqual([]);
  });

  it.each([
    [
      'a thread whose opener has not been seen',
      observing((thread) => [{ metric: 'x', time: (thread.opener as { time: number }).time }]),
    ],
    ['depend on the clock', observing(each(({ time }) => ({ value: Math.abs(new Date().getTime() - time) })))],
    ['on chance', observing(each(() => ({ value: Math.random() })))],
    ['negative duration', observing(each(() => ({ value: -1 })))],
    [
      'publish an author',
      observing(
        each(({ author }) => ({ dimensions: { who: author } })),
        { dimensions: ['who'] },
      ),
    ],
    ['exactly the dimensions []', observing(each(() => ({ dimensions: { a: 'b' } })))],
    ['not one of its metrics', observing(each(() => ({ metric: 'y' })))],
    ['a finite number', observing(each(() => ({ value: NaN })))],
    [
      'needs a subject',
      observing(
        each(() => ({})),
        { aggregation: 'distinct' },
      ),
    ],
    ['read only', observing((thread) => ((thread.messages as unknown[]).reverse(), []))],
  ])('finds: %s', (fault, provider) => {
    expect(checkConformance(provider).join('\n')).toContain(fault);
  });
});

describe('runProvider', () => {
  it.each([
    [{ time: 0 }, 'no field "time"'],
    [{ label: { sentiment: 'negative' } }, 'no field "label"'],
    [{ labels: { sentimnet: 'negative' } }, 'no annotator "sentimnet"'],
  ])('refuses the message %j, which it would partly ignore', (message, cause) => {
    expect(() => runProvider(observing(each(() => ({}))), [message as object])).toThrow(cause);
  });

  it.each([
    [{ requires: 'sentiment' }, '"requires" must be a list'],
    [{ metrics: [{ ...metric, dimensions: 'role' }] }, 'dimensions as a list'],
    [{ metrics: [{ ...metric, from: 'threads.opened', derive: () => [] }] }, '"from" as a list'],
  ])('refuses the declaration %j', (fault, cause) => {
    expect(() => runProvider({ ...observing(() => []), ...(fault as object) }, [{}])).toThrow(cause);
  });

  it('keeps any text in a dimension, and files values under their week', () => {
    const text = 'a+b &c=#?%20 "é"';
    const provider = observing(
      each(() => ({ dimensions: { z: text, a: '' } })),
      { dimensions: ['z', 'a'] },
    );
    const values = runProvider(
      provider,
      [{ createdAt: '2024-01-07T23:59:59Z' }, { createdAt: '2024-01-08T00:00:00Z' }],
      { period: 'week' },
    );
    expect(values.map(({ start, dimensions }) => [start, JSON.stringify(dimensions)])).toEqual(
      ['2024-01-01', '2024-01-08'].map((start) => [start, JSON.stringify({ a: '', z: text })]),
    );
  });

  it('derives from the given value of a metric that another provider has', () => {
    const derive = (period: { get(id: string): number | undefined }) => [
      { value: 2 * (period.get('threads.opened') ?? 0) },
    ];
    const provider = defineProvider({
      id: 'test',
      version: 1,
      metrics: [{ ...metric, from: ['threads.opened'], derive }],
    });
    expect(runProvider(provider, [{}, {}], { given: { 'threads.opened': 21 } })).toMatchObject([
      { metric: 'x', value: 42 },
    ]);
  });
});
