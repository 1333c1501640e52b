import { createRandom } from '@threadsense/evaluation';
import { streamNames, threadsCorpus, type DataFolder } from '../core/data-folder.js';
import type { Row } from '../core/row.js';
import { corpusComments } from '../rows/corpus-comments.js';
import { isPerson } from '../rows/stream-sample.js';
import { threadRows } from '../rows/thread-rows.js';
import { textId } from './passages.js';

/** Other tasks' corpora, which bring the wording of many more projects. */
const [issueComments, reviewComments] = [
  [
    ...['toxicity/incivility-github/train', 'toxicity/raman-github/train', 'severity/nlbse24-issue-types/train'],
    ...['emotion/github-imran/train', 'emotion/jira-ortu/train', 'emotion/jira-ortu/neutral'],
    'sentiment/jira-ortu/train',
  ],
  ['toxicity/toxicr/train', 'sentiment/github-novielli/train'],
];
/** Rust would otherwise be half of all. */
const mostOfStream = 36_000;

const idOf = ({ source, context }: Row): string =>
  textId(`${context.channel} ${context.place} ${source.title ?? ''} ${source.body}`);

/** People's messages that have no label for request or content, by an id of their text and place. */
export function unlabelledMessages(data: DataFolder): Map<string, Row> {
  const random = createRandom(1);
  const labelled = threadRows(data, 'content');
  const labelledIds = new Set(labelled.map(idOf));
  const scoredThreads = new Set(labelled.flatMap(({ corpus, group }) => (corpus === threadsCorpus ? [group] : [])));
  const ofStream = (name: string): Row[] =>
    data.stream(name).filter(({ raw, group }) => isPerson(String(raw.author)) && !scoredThreads.has(group));
  const messages = data.withoutTestTexts([
    ...streamNames.flatMap((name) => random.shuffle(ofStream(name)).slice(0, mostOfStream)),
    ...issueComments.flatMap((source) => corpusComments(data, source)),
    ...reviewComments.flatMap((source) => corpusComments(data, source, 'pull-request')),
  ]);
  const byId = new Map(messages.map((row) => [idOf(row), { ...row, labels: [] }]));
  labelledIds.forEach((id) => byId.delete(id));
  return byId;
}
