import { scopeWords } from '@threadsense/classifier-kit';
import { createRandom } from '@threadsense/evaluation';
import { pickedCorpus, type DataFolder } from '../core/data-folder.js';
import type { Row } from '../core/row.js';
import { streamSample } from '../rows/stream-sample.js';
import { passages } from '../teacher/passages.js';
import { writtenList } from './written-examples.js';

const namesGroup = new RegExp(`\\b(${scopeWords.group.split(/\s+/).join('|')})\\b`, 'i');
const namesPeople =
  /\b(users|people|developers|devs|folks|contributors|beginners|newcomers|programmers|maintainers|students|customers)\b/i;
/** What may fairly be said of users would be an attack on a group. */
const isHarsh = /\b(allow|ban|kill|hate|stupid|dumb|idiot|lazy|fuck|shit|crap|suck|trust|rid|belong|ignoran)/i;
const longestSentence = 140;

/** Real texts that name a group of people, presumed harmless and all given one label. */
export function groupMentions(data: DataFolder, label: string): Row[] {
  const rows = [...streamSample(data, Infinity, label, ({ source }) => namesGroup.test(source.body)), ...swapped(data)];
  return rows.map((row) => ({ ...row, corpus: pickedCorpus, labels: [label] }));
}

/** The streams seldom name a group, so their sentences about users or developers get one in that place. */
function swapped(data: DataFolder): Row[] {
  const [random, groups] = [createRandom(1), writtenList('$group')];
  return [...passages(data).values()].flatMap((row) => {
    const { body } = row.source;
    const isFit = body.length <= longestSentence && namesPeople.test(body) && !isHarsh.test(body);
    // The other passages come from corpora of toxic remarks.
    return isFit && !row.corpus.startsWith('toxicity/')
      ? [{ ...row, source: { body: body.replace(namesPeople, groups[random.integer(groups.length)]) } }]
      : [];
  });
}
