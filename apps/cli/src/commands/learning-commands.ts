import { InvalidArgumentError, type Command } from 'commander';
import { choice, formatOption } from '../common-options.js';
import { addCorpusOptions, addLabelledRowOptions, addRowOptions } from '../learning/corpus-options.js';
import type { EvaluateOptions } from '../learning/run-evaluate.js';
import type { PredictOptions } from '../learning/run-predict.js';
import type { TrainOptions } from '../learning/run-train.js';
import { integerBetween, list, numberBetween, repeated } from '../option-parsers.js';

const corpusHelp = "JSON Lines, CSV or fastText's __label__ lines: a file, a .gz, or - for standard input";
const modelHelp = 'a model file, or a built-in classifier such as sentiment';

export function addLearningCommands(program: Command): void {
  addTrain(program);

  const predict = program
    .command('predict')
    .description('print a label for each line of text')
    .argument('<model>', modelHelp)
    .argument('<file>', 'lines of text, JSON Lines or CSV: a file, a .gz, or - for standard input')
    .addOption(choice('--format <format>', 'jsonl adds the scores', ['labels', 'jsonl']));
  addRowOptions(predict).action(async (model: string, file: string, options: PredictOptions) => {
    await (await import('../learning/run-predict.js')).runPredict(model, file, options);
  });

  const evaluate = program
    .command('evaluate')
    .description('score a model on a labelled corpus')
    .argument('<model>', modelHelp)
    .argument('<corpus>', corpusHelp)
    .addOption(formatOption('table', 'json'))
    .option('--priors <corpus>', "decide at this corpus's label shares, in place of the model's own");
  addLabelledRowOptions(evaluate).action(async (model: string, corpus: string, options: EvaluateOptions) => {
    await (await import('../learning/run-evaluate.js')).runEvaluate(model, corpus, options);
  });

  program
    .command('export')
    .description('write a vasttext or fasttext model for use in a browser')
    .argument('<model>', 'a model file from train')
    .addOption(formatOption('tfjs'))
    .requiredOption('--out <folder>', 'where to write it')
    .action(async (model: string, options: { out: string }) => {
      await (await import('../learning/run-export.js')).runExport(model, options.out);
    });
}

function addTrain(program: Command): void {
  const train = program
    .command('train')
    .description('train a classifier on a labelled corpus')
    .argument('<corpus>', corpusHelp)
    .requiredOption('--out <model>', 'the model file to write')
    .option('--learner <name>', 'such as vasttext, fasttext, svm, logistic, forest or homer', 'vasttext')
    .addOption(choice('--backend <name>', 'what trains vasttext and fasttext', ['built-in', 'tfjs']))
    .option('--no-quantise', 'vasttext and fasttext: store the embedding as floats, not in eight bits')
    .option('--without <groups>', 'leave out text, features, a feature, or all that match PREFIX*', list)
    .optionsGroup("Settings (defaults are vasttext's):")
    .option('--dim <n>', 'length of an embedding (default: 32)', integerBetween(1, 4096))
    .option('--epochs <n>', 'passes over the corpus (default: 10)', integerBetween(1, 100_000))
    .option('--lr <rate>', 'learning rate (default: 0.5)', numberBetween(0, Infinity))
    .option('--ngrams <n>', 'longest run of words that is a feature (default: 2)', integerBetween(0, 10))
    .option('--skip-bigrams <n>', 'also pair words with up to this many between them', integerBetween(0, 10))
    .option('--char-ngrams <shortest-longest>', 'also use runs of characters, as in 3-5', lengthRange)
    .option(
      '--min-count <n>',
      'leave out rarer features (default: 1, 2 or 5, by the size of the corpus)',
      integerBetween(1, 1_000_000),
    )
    .option('--class-weights <weights>', 'balanced, or as in toxic=3,civil=1', classWeights)
    .option('--seed <n>', 'the same seed gives the same model (default: 1)', integerBetween(0, 2 ** 32 - 1))
    .option('--smote', 'add synthetic examples of rare labels; not for vasttext or fasttext')
    .option('--set <name=value>', 'any other setting of the learner; may be repeated', repeated);
  addCorpusOptions(train.optionsGroup('Options:')).action(async (corpus: string, options: TrainOptions) => {
    await (await import('../learning/run-train.js')).runTrain(corpus, options);
  });
}

function lengthRange(text: string): number[] {
  const [shortest, longest = shortest, ...rest] = text.split(/[-,]/).map(integerBetween(1, 10));
  if (rest.length > 0 || longest < shortest) {
    throw new InvalidArgumentError('Expected the shortest and the longest length, as in 3-5.');
  }
  return [shortest, longest];
}

function classWeights(text: string): 'balanced' | Record<string, number> {
  if (text === 'balanced') {
    return text;
  }
  const pairs = list(text).map((pair) => {
    const [, label, weight] = /^(.+)=(.+)$/.exec(pair) ?? [];
    if (label === undefined) {
      throw new InvalidArgumentError('Expected balanced, or LABEL=WEIGHT pairs with commas between them.');
    }
    return [label.trim(), numberBetween(0, 1e6)(weight)] as const;
  });
  return Object.fromEntries(pairs);
}
