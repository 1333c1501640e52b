import { classifyAutomated } from './automated.js';

describe('classifyAutomated', () => {
  it.each([
    'This issue has had no activity for 45 days and has been automatically marked as stale. It will be closed in 10 days.',
    'Coverage decreased (-0.3%) to 81.2% when pulling 1a2b3c4 on fix-login into 5d6e7f8 on main.',
    'Bumps [yaml](https://example.org/yaml) from 2.1.0 to 2.2.2.\n- [Release notes](https://example.org/r)\n- [Commits](https://example.org/c)',
    'SUCCESS: Integrated in Jenkins build Gateway-main #210 (See https://example.org/job/210)',
    'Thank you for your submission! Please sign our Contributor License Agreement before we can accept your contribution.',
    '## Pull request overview\n\nThis PR adds a timeout to the loader.\n\n**Changes:**\n- Adds a `timeout` option',
    "'total' is never reassigned. Use 'const' instead. prefer-const",
  ])('labels "%s" as a bot', (text) => expect(classifyAutomated(text).label).toBe('bot'));

  it.each([
    'Why did the bot mark this as stale? I still have the problem.',
    'Coverage went down a little because I deleted some tested code.',
    'I bumped yaml to 2.2.2, could someone review?',
    'The Jenkins build failed again, I think the agent ran out of disk.',
    '> This issue has been automatically marked as stale because it has not had recent activity.\n\nPlease keep it open.',
    '🎉🎉',
    ':rocket:',
    '',
  ])('labels "%s" as a person', (text) => expect(classifyAutomated(text).label).toBe('human'));
});
