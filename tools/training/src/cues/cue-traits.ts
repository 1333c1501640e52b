import { cuesOf, cuesPerToken, scopedCue, scopeWords, type Scope } from '@threadsense/classifier-kit';
import { prepareDocument } from '@threadsense/code-detector';
import { hashToken, tokenText, type Tokens } from '@threadsense/text-normalisation';
import type { Row } from '../core/row.js';
import { associations } from './cue-statistics.js';
import { listedTraits, listedWords, spellingTraits, type Trait } from './word-traits.js';

/** Labelled text of another kind or task. It is not learnt from, but tells which cues belong together. */
export interface SideCorpus {
  readonly rows: readonly Row[];
  readonly labels: readonly string[];
  readonly smoothing: number;
}

/** Weaker associations in a side corpus are mostly noise. */
const leastLogRatio = 0.7;
const subjectAmount = 0.6;
const groupPairAmount = 2;
const groupWords = scopeWords.group.split(/\s+/).map((word) => hashToken(word));
const subjects = (Object.keys(scopeWords) as Scope[]).filter((scope) => scope !== 'negation');

/** What is known of each cue before training. Cues with a trait in common share a learnt weight. */
export class CueTraits {
  readonly byCue = new Map<number, { ids: number[]; amounts: number[] }>();
  private readonly ids = new Map<string, number>();
  private readonly words = new Set<number>();

  constructor(sideCorpora: readonly SideCorpus[]) {
    listedWords.forEach((word) => this.addWord(word));
    for (const { rows, labels, smoothing } of sideCorpora) {
      const observations = rows.map((row) => ({
        tokens: prepareDocument(row.source).tokens,
        targets: labels.map((label) => Number(row.labels.includes(label))),
        weight: 1,
        corpus: row.corpus,
      }));
      observations.forEach(({ tokens }) => this.addWordsOf(tokens));
      associations(observations, labels.length, smoothing).forEach(({ isWord, logRatios }, cue) => {
        const traits = labels.map((label, at): Trait => [label, logRatios[at] - leastLogRatio]);
        this.add(cue, isWord ? 'word like' : 'pair like', traits);
      });
    }
  }

  get size(): number {
    return this.ids.size;
  }

  /** Adds the traits that follow from the spelling of a text's words. No label is read. */
  addWordsOf(tokens: Tokens): void {
    for (let index = 0; index < tokens.count; index++) {
      if (!this.words.has(tokens.hashes[index])) {
        this.addWord(tokenText(tokens, index));
      }
    }
  }

  /** Lets a pair that names one group of people, such as "hate jews", teach the same pair with any other. */
  addGroupPairsOf(tokens: Tokens): void {
    const hashes = Array.from({ length: tokens.count }, (_, index) => tokens.hashes[index]);
    hashes.forEach((hash, index) => {
      const names = groupWords.includes(hash) ? [`after ${hashes[index - 1]}`, `before ${hashes[index + 1]}`] : [];
      names.forEach((name, side) => {
        for (const group of this.ids.has(`group pair ${name}`) ? [] : groupWords) {
          const cue = cuesOf({ ...tokens, hashes: hashes.with(index, group) })[(index + side) * cuesPerToken];
          this.add(cue, 'group pair', [[name, groupPairAmount]]);
        }
      });
    });
  }

  private addWord(word: string): void {
    const hash = hashToken(word);
    if (this.words.has(hash) || word.includes(' ')) {
      return;
    }
    this.words.add(hash);
    const listed = listedTraits(word);
    this.add(hash, 'word', [...listed, ...spellingTraits(word)]);
    this.add(scopedCue('negation', hash), 'negation', listed);
    subjects.forEach((subject) => this.add(scopedCue(subject, hash), subject, listed, subjectAmount));
  }

  private add(cue: number, kind: string, traits: readonly Trait[], factor = 1): void {
    for (const [name, amount] of traits.filter(([, value]) => value > 0)) {
      const key = `${kind} ${name}`;
      const id = this.ids.get(key) ?? this.ids.size;
      const own = this.byCue.get(cue) ?? { ids: [], amounts: [] };
      this.ids.set(key, id);
      this.byCue.set(cue, own);
      own.ids.push(id);
      own.amounts.push(amount * factor);
    }
  }
}
