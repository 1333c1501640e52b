import { classifyToxicity } from './index.js';

const calmReport = `The export stops after the first page when the filter has a date range. I tried it in two browsers and
with a fresh profile, and the request for the second page is never sent. Version 3.1 did send it. The console has no errors.`;

describe('classifyToxicity', () => {
  it.each([
    'Did you even test this, you absolute moron?',
    'You guys are incompetent and this plugin is garbage.',
    'Fuck off with your useless advice.',
    'Only an idiot would ship something this stupid.',
    'Stop wasting my time, asshole.',
    'f*** you',
    `${calmReport}\n\nFix it, you fucking idiots.`,
  ])('finds "%s" toxic', (text) => {
    expect(classifyToxicity(text).label).toBe('toxic');
  });

  it.each([
    'Kill the child process if it hangs, and abort the job on the master.',
    'You have to kill the zombie yourself; the parent is dead.',
    'The garbage collector dumps the dummy objects.',
    'This approach is wrong and I will not merge it without tests.',
    'Stupid me, I forgot to export the variable.',
    'Sorry if this is a dumb question.',
    'Unfortunately no Chinese characters are printed.',
    "You're not an idiot, the manual really does omit it.",
    'As a gay developer I would like the form to accept any title.',
    'Damn, will fix.',
    "Damn, that's a clever solution!",
    'Damn',
    calmReport,
  ])('finds "%s" civil', (text) => {
    expect(classifyToxicity(text).label).toBe('civil');
  });

  it.each([
    { body: '> You are a fucking idiot.\n\nPlease keep to the code of conduct.' },
    { body: '{quote}You are a fucking idiot.{quote}\nPlease keep to the code of conduct.', format: 'jira' },
    { body: '<blockquote>You are a fucking idiot.</blockquote><p>Please stay on topic.</p>', format: 'html' },
    { body: 'On Monday, user-1 wrote:\n> You are a fucking idiot.\n\nPlease stay on topic.', format: 'email' },
  ] as const)('does not blame an author for quoted abuse: %j', (message) => {
    expect(classifyToxicity(message).label).toBe('civil');
  });

  it('reads account counts when there are any, and never convicts on them', () => {
    const accounts = [0, 1e9].map((count) => ({ followers: count, friends: 1e9 - count, statuses: count }));
    const verdicts = (body: string) => accounts.map((account) => classifyToxicity({ body, account }));
    const [one, other] = verdicts('Shut up.');
    expect(one.scores).not.toEqual(other.scores);
    expect(verdicts('Please rebase this.').map(({ label }) => label)).toEqual(['civil', 'civil']);
  });

  it('names the insult', () => {
    expect(classifyToxicity.explain('Read the manual first, you moron.')[0].words[0].name).toBe('moron');
  });
});
