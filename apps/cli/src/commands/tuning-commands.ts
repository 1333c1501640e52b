import { InvalidArgumentError, type Command } from 'commander';
import { choice, formatOption } from '../common-options.js';
import { addCorpusOptions } from '../learning/corpus-options.js';
import { integerBetween, list, repeated } from '../option-parsers.js';
import type { CompareOptions } from '../tuning/run-compare.js';
import type { TuneOptions } from '../tuning/run-tune.js';

export function addTuningCommands(program: Command): void {
  const tune = program
    .command('tune')
    .description("search for a learner's best settings by Bayesian optimisation")
    .option('--learner <name>', 'such as vasttext, svm, logistic, boosting or homer', 'vasttext')
    .option(
      '--trials <n>',
      'how many settings to try (default: 30, or as many as --time allows)',
      integerBetween(1, 1e4),
    )
    .option('--time <duration>', 'stop after this long, as in 90s, 10m or 2h', seconds)
    .option('--resume <file>', 'keep the trials in this file, and carry on from those it has')
    .option('--out <model>', 'train with the best settings and write the model')
    .addOption(choice('--search <method>', 'how to choose the next trial', ['bayesian', 'random']))
    .addOption(choice('--average <kind>', "of the folds' scores; lesser takes the lower of the two", averages));
  addTrialOptions(tune).action(async (corpus: string, options: TuneOptions) => {
    await (await import('../tuning/run-tune.js')).runTune(corpus, options);
  });

  const compare = program
    .command('compare')
    .description('rank learners on a corpus, with confidence intervals and significance tests')
    .option(
      '--learners <names>',
      'as in svm,logistic:penalty=l1,homer:base=tree, or all (default: quick ones)',
      learnerList,
    )
    .option('--ablate <groups>', 'also try each learner without each of these groups of features', list);
  addTrialOptions(compare).action(async (corpus: string, options: CompareOptions) => {
    await (await import('../tuning/run-compare.js')).runCompare(corpus, options);
  });
}

const averages = ['lesser', 'mean', 'median'];

function addTrialOptions(command: Command): Command {
  return addCorpusOptions(
    command
      .argument('<corpus>', 'labelled texts, as for train')
      .option('--set <name=value>', 'fix a setting; may be repeated', repeated)
      .option('--without <groups>', 'leave out text, features, a feature, or all that match PREFIX*', list)
      .addOption(choice('--metric <name>', 'the score to go by', ['macroF1', 'microF1', 'weightedF1', 'accuracy']))
      .option('--folds <n>', 'of the cross-validation', integerBetween(2, 1000), 10)
      .option('--seed <n>', 'for the folds and the search', integerBetween(0, 2 ** 32 - 1), 1)
      .option('--threads <n>', 'how many folds to train at once (default: one for each core)', integerBetween(1, 1024))
      .addOption(formatOption('table', 'json')),
  );
}

/** A comma before a digit belongs to a setting, as in `svm:charNgrams=3,5`. */
function learnerList(text: string, previous: string[] = []): string[] {
  return [...previous, ...text.split(/,(?!\d)/).flatMap((item) => item.trim() || [])];
}

function seconds(text: string): number {
  const [, amount, unit] = /^(\d+(?:\.\d+)?) ?(s|m|h|)$/i.exec(text.trim()) ?? [];
  const total = Number(amount) * (({ m: 60, h: 3600 } as Record<string, number>)[unit?.toLowerCase()] ?? 1);
  if (!(total > 0 && total <= 500 * 3600)) {
    throw new InvalidArgumentError('Expected a time of up to 500 hours, as in 90s, 10m or 2h.');
  }
  return total;
}
