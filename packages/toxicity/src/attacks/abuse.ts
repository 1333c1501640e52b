import { WordSet } from '@threadsense/classifier-kit';
import type { Tokens } from '@threadsense/text-normalisation';
import { attacksGroupAt } from './group-attack.js';
import { groupWords } from './group-names.js';
import { isHarmlessOathAt, oaths } from './harmless-oath.js';
import { attacksPersonAt, personalWords } from './personal-attack.js';
import { attacksWorkAt, workWords } from './work-attack.js';

/** A token is of the first kind that fits it. Model files name these as features. */
const rules = {
  hostileToGroup: attacksGroupAt,
  hostileToPerson: attacksPersonAt,
  hostileToWork: attacksWorkAt,
  harmlessOath: isHarmlessOathAt,
};

export const abuseKinds = Object.keys(rules) as (keyof typeof rules)[];

/** A token that a rule has marked. */
export interface Mark {
  readonly at: number;
  readonly kind: keyof typeof rules;
}

const mayBeMarked = new WordSet(groupWords, personalWords, workWords, oaths);

let latest: { tokens?: Tokens; marks: readonly Mark[] } = { marks: [] };

/** A text's attacks or, if it has none, its harmless oaths, in order. They are found once for both models. */
export function abuseIn(tokens: Tokens): readonly Mark[] {
  if (tokens !== latest.tokens) {
    const marks: Mark[] = [];
    for (let at = 0; at < tokens.count; at++) {
      const kind = mayBeMarked.has(tokens.hashes[at]) && kindAt(tokens, at);
      if (kind) {
        marks.push({ at, kind });
      }
    }
    const attacks = marks.filter(({ kind }) => kind !== 'harmlessOath');
    latest = { tokens, marks: attacks.length > 0 ? attacks : marks };
  }
  return latest.marks;
}

function kindAt(tokens: Tokens, at: number): Mark['kind'] | undefined {
  return abuseKinds.find((kind) => rules[kind](tokens, at));
}
