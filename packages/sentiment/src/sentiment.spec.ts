import { classifySentiment } from './index.js';

const calmReport = `After upgrading to 4.2 the importer stops at the second file. I ran it with the default settings on
Debian 12, and the same files import on 4.1. The log shows that the worker exits while it reads the header. I can attach
a smaller file if that is of use, and I can test a patch during the week.`;

describe('classifySentiment', () => {
  it.each([
    ['positive', 'This release is fantastic, the migration went smoothly. Thank you all!'],
    ['positive', 'Brilliant, that solved it :)'],
    ['positive', '🎉🎉'],
    ['negative', 'Three days on one linker error. This is so frustrating.'],
    ['negative', 'Honestly the new settings page is horrible and I hate using it.'],
    ['negative', 'Really disappointed that support was dropped without notice :('],
    ['negative', 'What a waste of a weekend.'],
    ['negative', 'I am fed up with these breaking changes.'],
    ['neutral', 'The option is called `retries` and defaults to three.'],
    ['neutral', 'Rebased on main and squashed the commits.'],
  ])('finds %s in "%s"', (label, text) => {
    expect(classifySentiment(text).label).toBe(label);
  });

  it.each([
    ['I am really happy with the new parser.', 'I am really not happy with the new parser.', 'positive'],
    ['I love the new layout.', "I don't love the new layout.", 'positive'],
    ['The upgrade was terrible.', 'The upgrade was not terrible.', 'negative'],
    ['That warning is annoying.', "That warning isn't annoying.", 'negative'],
  ])('tells "%s" from "%s"', (plain, negated, label) => {
    expect(classifySentiment(plain).label).toBe(label);
    expect(classifySentiment(negated).label).not.toBe(label);
  });

  it.each([
    'Which flag turns off colour in the output? Thanks in advance.',
    'Could you attach the full log and say which version you run? Thanks.',
    `${calmReport}\n\nThanks,\nRobin`,
  ])('takes thanks as a sign-off for neutral: %s', (text) => {
    expect(classifySentiment(text).label).toBe('neutral');
  });

  it.each([
    "Thanks, but that didn't help",
    'Thank you for the hint, but the linker still complains.',
    'Thanks! Unfortunately the export is empty again.',
  ])('does not take thanks for a failed suggestion as positive: %s', (text) => {
    expect(classifySentiment(text).label).not.toBe('positive');
  });

  it.each([
    'Kill the stale workers, then abort the transaction on the master.',
    'This branch is dead code since the panic handler moved.',
    'The server crashes with a fatal error and corrupts the index when the disk is full.',
    calmReport,
  ])('takes technical words and calm reports for neutral: %s', (text) => {
    expect(classifySentiment(text).label).toBe('neutral');
  });

  it('finds one angry sentence in a long calm message', () => {
    expect(classifySentiment(`${calmReport}\n\nThis is extremely frustrating.`).label).toBe('negative');
  });

  it('does not judge quotations or code', () => {
    expect(classifySentiment('> This is awful, I hate it!\n\nIt is tracked in #12.').label).toBe('neutral');
    expect(classifySentiment('Run this:\n\n```js\nlog("terrible, horrible day");\n```').label).toBe('neutral');
  });

  it.each([
    '',
    '```\nmake all\n```',
    'Das ist wirklich schrecklich und ich bin nicht damit zufrieden.',
    '这个太糟糕了',
  ])('answers neutral, at the usual shares, without English prose: "%s"', (text) => {
    expect(classifySentiment(text)).toEqual({ label: 'neutral', scores: classifySentiment('').scores });
    expect(classifySentiment(text).scores.neutral).toBeLessThan(0.95);
  });

  it('names the word that drove the label', () => {
    const [{ label, words }] = classifySentiment.explain('The installer is horrible on Windows.');
    expect([label, words[0].name]).toEqual(['negative', 'horrible']);
  });
});
