import { tokenText, type Influence, type Tokens } from '@threadsense/text-normalisation';
import type { Input } from '../contracts/classifier.js';
import { IntList } from '../features/int-list.js';
import type { Network } from './network.js';
import type { Vectoriser } from '../features/vectoriser.js';

/**
 * Each word's and numeric feature's value times the gradient of a label's log-odds. Without a dense layer, these,
 * the bias and the text's edges add up to the label's lead over the others.
 */
export function influences(
  network: Network,
  vectoriser: Vectoriser,
  input: Input,
  label: number,
): { words: Influence[]; features: number[] } {
  const { dimension, multiLabel } = network.shape;
  const words = vectoriser.extractor.words(input.text);
  const vector = vectoriser.vectorise(input);
  const scores = network.forward(vector);
  const others = scores.reduce((sum, score, other) => (other === label ? sum : sum + score), Number.MIN_VALUE);
  const gradient = network.backward(
    scores.map((score, other) => (other === label ? 1 : multiLabel ? 0 : -score / others)),
  );

  const push = (hash: number): number => {
    const row = vectoriser.vocabulary.rowOf(hash);
    const embedding = row === -1 ? [] : network.weights.embedding.subarray(row * dimension, (row + 1) * dimension);
    return [...embedding].reduce((sum, value, column) => sum + value * gradient[column], 0) * vector.scale;
  };
  const totals = new Map<string, number>();
  shareAmongWords(vectoriser, words, push).forEach((weight, index) => {
    const name = tokenText(words, index);
    totals.set(name, (totals.get(name) ?? 0) + weight);
  });
  return {
    words: Array.from(totals, ([name, weight]) => ({ name, weight })),
    features: Array.from(vector.features, (value, column) => value * gradient[dimension + column]),
  };
}

/** Gives each word an equal part of every feature that it is in. */
function shareAmongWords(vectoriser: Vectoriser, words: Tokens, push: (hash: number) => number): Float64Array {
  const { extractor } = vectoriser;
  const { margin } = extractor;
  const shares = new Float64Array(words.count);
  const list = new IntList();
  extractor.addWordFeatures(words, list);
  let feature = 0;
  for (const offsets of extractor.patterns) {
    for (let place = -margin; place + offsets[offsets.length - 1] < words.count + margin; place++) {
      const members = offsets.map((offset) => place + offset).filter((index) => index >= 0 && index < words.count);
      const part = push(list.items[feature++]) / members.length;
      members.forEach((index) => (shares[index] += part));
    }
  }
  for (let index = 0; extractor.hasSubwords && index < words.count; index++) {
    list.length = 0;
    vectoriser.spellIfUnknown(words, index, list);
    list.view().forEach((hash) => (shares[index] += push(hash)));
  }
  return shares;
}

/** Leaves out what had no influence. */
export function strongestFirst(all: readonly Influence[]): Influence[] {
  return all.filter(({ weight }) => weight !== 0).sort((one, other) => Math.abs(other.weight) - Math.abs(one.weight));
}
