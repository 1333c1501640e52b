import { createRandom, mean, sum } from '@threadsense/evaluation';
import { UserError } from '@threadsense/messages';
import type { Corpus, ProgressListener } from '@threadsense/vasttext';
import type { Base, ClassWeights, Problem } from '../bases/base.js';
import type { Settings } from '../settings/rules.js';
import type { Poser, Strategy } from '../strategies/strategy.js';
import { classTotals } from '../vectors/dataset.js';
import type { Composite, Part } from './composite-model.js';

/** Each example's own weight, times the mean of the weights that were given for its labels. */
function exampleWeights({ examples, labels }: Corpus, classWeights: ClassWeights): number[] {
  const given = new Map(classWeights === 'balanced' ? [] : Object.entries(classWeights));
  const unknown = [...given.keys()].find((label) => !labels.includes(label));
  if (unknown !== undefined) {
    throw new UserError(`classWeights names "${unknown}", but the labels are ${labels.join(', ')}.`);
  }
  return examples.map(({ labels: own, weight = 1 }) => weight * (mean(own.map((label) => given.get(label) ?? 1)) || 1));
}

function classShares(problem: Problem): number[] {
  const total = sum(problem.weights);
  return classTotals(problem).map((own) => own / total);
}

/** Scales the weights so that every class has the same total. */
function balance(problem: Problem): Problem {
  const { classes, classCount, weights } = problem;
  const shares = classShares(problem);
  return { ...problem, weights: weights.map((weight, place) => weight / (classCount * shares[classes[place]])) };
}

/** Has a strategy pose its problems and a base solve them. The settings are complete and checked. */
export function trainComposite(
  corpus: Corpus,
  base: Base,
  strategy: Strategy,
  settings: Settings,
  onProgress: ProgressListener = () => undefined,
): Composite {
  const classWeights = settings.classWeights as ClassWeights;
  const weights = exampleWeights(corpus, classWeights);
  const numbers = new Map(corpus.labels.map((label, number) => [label, number]));
  const sets = corpus.examples.map(({ labels }) =>
    [...new Set(labels)].map((label) => numbers.get(label) as number).sort((left, right) => left - right),
  );
  const parts: Part[] = [];
  const problems: Problem[] = [];
  // A fold or a branch may lack some class, so each problem is renumbered over the classes that it has.
  const pose: Poser = (classCount, classOf) => {
    const posed = sets.map((set, member) => (weights[member] > 0 ? classOf(set) : undefined));
    const members = [...posed.keys()].filter((member) => posed[member] !== undefined);
    const present = [...new Set(members.map((member) => posed[member] as number))].sort((left, right) => left - right);
    if (present.length < 2) {
      return parts.push({ classCount, present }) - 1;
    }
    const problem = {
      members,
      classes: members.map((member) => present.indexOf(posed[member] as number)),
      classCount: present.length,
      weights: members.map((member) => weights[member]),
    };
    const solution = problems.push(classWeights === 'balanced' && !settings.smote ? balance(problem) : problem) - 1;
    return parts.push({ classCount, present, solution }) - 1;
  };
  const table = { sets, labelCount: corpus.labels.length, multiLabel: corpus.multiLabel };
  const layout = strategy.plan(table, pose, settings, createRandom(settings.seed as number));

  const { shared, solve } = base.prepare(corpus, settings);
  const solutions = problems.map((problem, at) => solve(problem, (done) => onProgress((at + done) / problems.length)));
  onProgress(1);
  const reweighted = settings.smote || classWeights === 'balanced' || Object.keys(classWeights).length > 0;
  const shares = reweighted
    ? problems.map((problem) => classShares(settings.smote ? balance(problem) : problem))
    : undefined;
  return { shares, base: base.name, strategy: strategy.name, layout, parts, states: [shared, ...solutions] };
}
