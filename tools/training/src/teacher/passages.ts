import { createHash } from 'node:crypto';
import { prepareDocument } from '@threadsense/code-detector';
import { tokenTexts, type Tokens } from '@threadsense/text-normalisation';
import { streamNames, type DataFolder } from '../core/data-folder.js';
import type { Row } from '../core/row.js';
import { fingerprint } from '../core/test-texts.js';
import { isPerson } from '../rows/stream-sample.js';

/** Developers' remarks that have no label for sentiment. */
const otherCorpora = ['toxicity/toxicr', 'toxicity/gitter-ethereum', 'toxicity/raman-github'];
/** A message of up to so many tokens stays whole. */
const longestWhole = 40;
const [shortestPassage, longestPassage] = [3, 60];
const sentenceEnd = /^[.!?]+$/;

/** Names a text without giving it away. */
export function textId(text: string): string {
  return createHash('sha256').update(fingerprint(text)).digest('hex').slice(0, 10);
}

function passagesOf(tokens: Tokens): string[] {
  const passages = [];
  const words = tokenTexts(tokens);
  for (let first = 0, last = 0; last < words.length; last++) {
    if (last === words.length - 1 || (words.length > longestWhole && sentenceEnd.test(words[last]))) {
      if (last - first + 1 >= shortestPassage && last - first < longestPassage) {
        passages.push(tokens.text.slice(tokens.starts[first], tokens.ends[last]));
      }
      first = last + 1;
    }
  }
  return passages;
}

/** Short messages and the sentences of longer ones, without labels. Each has its text's id, and its message's thread. */
export function passages(data: DataFolder): Map<string, Row> {
  const messages = [
    ...streamNames.flatMap((name) => data.stream(name)).filter(({ raw }) => isPerson(String(raw.author))),
    ...otherCorpora.flatMap((name) => data.corpus(name)),
  ];
  const found = new Map<string, Row>();
  for (const message of data.withoutTestTexts(messages)) {
    const { tokens, hasEnglishProse } = prepareDocument(message.source);
    for (const body of hasEnglishProse ? passagesOf(tokens) : []) {
      const id = textId(body);
      found.set(id, { ...message, id, source: { body }, context: { place: 'response' }, labels: [] });
    }
  }
  return found;
}
