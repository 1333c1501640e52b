import { undecidedLines, type DetectedKind } from '@threadsense/code-detector';
import { createRandom } from '@threadsense/evaluation';
import { preparationStreams, type DataFolder } from '../core/data-folder.js';
import type { Row } from '../core/row.js';
import { corpusMessages } from './corpus-messages.js';
import { anyArtifact, distinctLines, proseKinds, type LineExample } from './line-example.js';
import { labelByRules, outputKind } from './rule-labels.js';
import { maskedCurses, shortCommands, shortRemarks } from './short-lines.js';

/** People's labels count for more than a rule's, and the small corpora for more than the large one. */
const weights: Readonly<Record<string, number>> = {
  'code/nlon': 8,
  'code/nlon-py': 9,
  'code/github-artifacts': 2,
  'code/github-artifacts-auto': 1,
  generated: 2,
  rule: 0.25,
};

/** NLoN-PY has no class for patches, and counts them as code. Its three mixed classes are one kind here. */
function kindsOf({ corpus, source, labels: [label] }: Row): readonly DetectedKind[] {
  if (corpus === 'code/nlon') {
    // NLoN-PY has the same lines, and says which kind each is.
    return label === 'artifact' ? anyArtifact : ['prose', 'mixed'];
  }
  if (corpus !== 'code/nlon-py') {
    return label === 'artifact' ? (outputKind(source.body) ?? anyArtifact) : proseKinds(source.body);
  }
  return label === 'code' ? ['code', 'patch'] : [label.includes('+') ? 'mixed' : (label as DetectedKind)];
}

/** The rows of one corpus as examples. Lines that markup decides never reach the model, so they are left out. */
export function corpusExamples(all: readonly Row[]): LineExample[] {
  const examples = corpusMessages(all).flatMap(({ lines, rows }) =>
    undecidedLines(lines).flatMap((inContext) => {
      const row = rows.get(inContext.line);
      return row ? [{ ...inContext, kinds: kindsOf(row), weight: weights[row.corpus] ?? weights.rule }] : [];
    }),
  );
  // Drawn and generated lines repeat as often as they should; whole messages repeat them far more.
  return /^(?:code\/nlon|generated)/.test(all[0].corpus) ? examples : distinctLines(examples);
}

const linesOfEachMessage = 40;
const linesOfEachLabel: Readonly<Record<string, number>> = { prose: 6000, 'prose,mixed': 3000, mixed: 3000 };
const linesOfOtherLabels = 5000;
/** Without these, slang and shouting would look like anything but prose. */
const informalCorpora = ['emotion/reddit-goemotions', 'hate/davidson', 'hate/waseem-hovy'];
const informalLines = 3000;

/** Examples from all but the scored corpora: a checked sample, the streams by rule, and informal prose. */
export function furtherExamples(data: DataFolder): LineExample[] {
  const random = createRandom(1);
  const sample = <Item>(items: Item[], size: number): Item[] => random.shuffle(items).slice(0, size);
  const ruled = preparationStreams.flatMap((stream) => {
    const messages = data.withoutTestTexts(data.stream(stream));
    const lines = distinctLines(
      messages.flatMap(({ source }) => sample(labelByRules(source, weights.rule), linesOfEachMessage)),
    );
    return [...new Set(lines.map(groupOf))].flatMap((label) =>
      sample(
        lines.filter((line) => groupOf(line) === label),
        linesOfEachLabel[label] ?? linesOfOtherLabels,
      ),
    );
  });
  const informal = informalCorpora.flatMap((name) =>
    corpusExamples(sample(data.withoutTestTexts(data.corpus(name)), informalLines)),
  );
  const checked = corpusExamples(data.withoutTestTexts(data.corpus('code/github-artifacts-auto')));
  const generated = corpusExamples([
    ...shortRemarks(random, 2400).map((text) => rowOf(text, 'prose')),
    ...maskedCurses(random, 500).map((text) => rowOf(text, 'prose')),
    ...shortCommands(random, 400).map((text) => rowOf(text, 'artifact')),
  ]);
  // A stack frame or a template's line in a stream may be, word for word, a line of a test set.
  const unseen = ruled.filter(({ line }) => data.withoutTestTexts([rowOf(line.text)]).length > 0);
  return [...checked, ...informal, ...generated, ...unseen];
}

/** Short prose is rarer than long, and harder to tell from code, so it is sampled apart. */
function groupOf({ kinds, line }: LineExample): string {
  const isProse = kinds[0] === 'prose' || kinds[0] === 'mixed';
  return isProse && line.content.split(' ').length < 7 ? 'short prose' : kinds.join();
}

function rowOf(body: string, ...labels: string[]): Row {
  return { id: body, corpus: 'generated', source: { body }, context: { place: 'response' }, labels, raw: {} };
}
