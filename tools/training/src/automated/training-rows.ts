import type { DataFolder } from '../core/data-folder.js';
import type { Row } from '../core/row.js';
import { isPerson, streamBotSample, streamSample, streamSampleCorpus } from '../rows/stream-sample.js';
import { writtenRows } from '../rows/written-rows.js';
import { linterRows } from './linter-rows.js';

/** A bot's row has the bot or its kind as its project. */
export function trainingRows(data: DataFolder): Row[] {
  // The streams end before templates and saved replies became common, so later issues and comments by people are added.
  // So are code reviews, whose short remarks are the look-alikes of a linter's.
  const others = ['severity/nlbse24-issue-types', 'toxicity/incivility-github', 'toxicity/toxicr'];
  // Commands to a bot share its reviewers' names and commit hashes, so they are its hardest look-alikes.
  const commands = data
    .stream('github-rust')
    .filter((row) => isPerson(String(row.raw.author)) && /^@bors:? r=/.test(row.source.body));
  return [
    ...streamBotSample(data, 'bot'),
    ...streamSample(data, 4000, 'human'),
    ...commands.map((row) => ({ ...row, corpus: streamSampleCorpus, labels: ['human'] })),
    ...others
      .flatMap((name) => data.corpus(name))
      .map((row) => ({ ...row, corpus: streamSampleCorpus, labels: ['human'] })),
    ...writtenRows('threads', 'requestReply').map((row) => ({ ...row, labels: ['human'] })),
    ...writtenRows('automated', 'automated', 4),
    ...linterRows(),
  ];
}
