import { contentAnnotator } from '@threadsense/content';
import { MessageTask } from '../core/message-task.js';
import { threadBenchmarks, threadTraining } from '../request-reply/thread-training.js';

export const task = new MessageTask({
  annotator: contentAnnotator,
  multiLabel: true,
  ...threadTraining('content', [0.16, 0.18, 0.21, 0.24, 0.015, 0.16, 0.1, 0.14]),
  expectedF1: true,
  benchmarks: [
    ...threadBenchmarks({
      target: { macroF1: 0.62, microF1: 0.7 },
      published: '0.488, micro 0.652 (other data)',
      scikitLearn: '0.540, micro 0.632',
    }),
    {
      corpus: 'content/github-huang',
      decision: 'default',
      labels: ['solution-suggestion', 'request'],
      note: 'single sentences',
    },
    { corpus: 'content/bugzilla-firefox', decision: 'default', note: 'passages, loosely mapped labels' },
  ],
});
