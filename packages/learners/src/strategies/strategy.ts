import type { Random, SearchSpace } from '@threadsense/evaluation';
import type { Answerer } from '../bases/base.js';
import type { SettingRules, SettingsOf } from '../settings/rules.js';

/** The labels of a corpus, by their number. */
export interface LabelTable {
  /** For each example, its labels in ascending order. */
  readonly sets: readonly (readonly number[])[];
  readonly labelCount: number;
  readonly multiLabel: boolean;
}

/**
 * Sets the base a single-label problem, and returns the problem's number.
 * @param classOf An example's class, from its labels. `undefined` leaves the example out.
 */
export type Poser = (classCount: number, classOf: (labels: readonly number[]) => number | undefined) => number;

/** A way to break a task into single-label problems. The layout says how their answers combine; it must survive JSON. */
export interface Strategy<Rules extends SettingRules = SettingRules, Layout = unknown> {
  readonly name: string;
  readonly description: string;
  readonly rules: Rules;
  readonly searchSpace: SearchSpace;
  plan(table: LabelTable, pose: Poser, settings: SettingsOf<Rules>, random: Random): Layout;
  /** The probability of each label. */
  combine(layout: Layout, answer: Answerer, labelCount: number): number[];
}

/** Lets the compiler infer the settings and the layout. */
export function defineStrategy<Rules extends SettingRules, Layout>(
  strategy: Strategy<Rules, Layout>,
): Strategy<Rules, Layout> {
  return strategy;
}

/** The numbers from 0 to `count - 1`. */
export function upTo(count: number): number[] {
  return [...Array(count).keys()];
}
