import { median } from '@threadsense/evaluation';
import { runProgram } from '@threadsense/services';
import type { Benchmark } from '../comparison.js';
import { compileScript } from '../compile-script.js';
import { largeStream, readStream } from '../streams.js';
import { formatRatio, formatSeconds } from '../timing.js';
import { withCpuTimes, type CpuTimes } from './cpu-time.js';
import { Rig, uniqueName } from './rig.js';
import { secondsOf, Serving } from './serving.js';

/** Whole processes, from their start until a topic's backlog is in the database and, for `serve`, its metrics on Kafka. */
export const serviceBenchmark: Benchmark = (context) =>
  Rig.with(async (rig) => {
    const { brokers } = rig;
    const [messages, topic] = [readStream(context), uniqueName()];
    const [node, copier] = await compileScript('bare-copy');
    await rig.produce(topic, messages);
    const [bare, ours]: { seconds: number; cpu: CpuTimes }[][] = [[], []];
    for (let run = 0; run < context.runs; run++) {
      const words = [copier, brokers, topic, await rig.createDatabase(), String(messages.length)];
      bare.push(await withCpuTimes(() => secondsOf(() => runProgram(node, words))));
      const wiring = { brokers, topic, database: await rig.createDatabase(), metricsTopic: uniqueName() };
      ours.push(
        await withCpuTimes(() => Serving.with(context, wiring, (serving) => serving.finished(messages.length))),
      );
    }
    const [bareSeconds, ourSeconds] = [bare, ours].map((runs) => median(runs.map(({ seconds }) => seconds)));
    const [ratio, input] = [bareSeconds / ourSeconds, `${largeStream}, ${messages.length} messages`];
    const cpuRows = (Object.keys(ours[0].cpu) as (keyof CpuTimes)[]).map((part) => {
      const [peer, own] = [bare, ours].map((runs) => formatSeconds(median(runs.map(({ cpu }) => cpu[part]))));
      return { work: `CPU time of ${part} in that run`, input, ours: own, peer };
    });
    return [
      {
        work: 'Kafka to Postgres to Kafka, whole catalogue, backlog',
        input,
        ours: formatSeconds(ourSeconds),
        peer: `${formatSeconds(bareSeconds)} (bare kafkajs-to-pg copy)`,
        figure: formatRatio(ratio),
        target: '0.5x',
        met: ratio >= 0.5,
      },
      ...cpuRows,
    ];
  });
