import type { ThreadPlace } from '@threadsense/text-normalisation';
import { classifyContent } from './content.js';

const labelsOf = (body: string, place: ThreadPlace = 'response'): readonly string[] =>
  classifyContent({ body, place, channel: 'issue' }).labels;

describe('classifyContent', () => {
  it.each<[string, ThreadPlace, string]>([
    ['clarification', 'response', 'What version of the driver do you have, and can you post the log?'],
    ['solution-suggestion', 'response', 'You could try turning off the proxy and running it again.'],
    ['resolution', 'response', 'This has been fixed by #77 and is in 2.3.'],
    ['request', 'opener', 'The importer crashes when a file name has a space in it.'],
    ['unsuccessful-solution', 'follow-up', "I tried your suggestion, but it didn't work. I still see the error."],
    ['action', 'response', "I'll take a look at this tomorrow, assigning it to myself."],
    ['acceptance', 'follow-up', 'Thank you, that works perfectly now!'],
    ['other', 'response', 'I agree, I have always thought that the old name was a little odd.'],
  ])('finds %s', (label, place, body) => expect(labelsOf(body, place)).toContain(label));

  it('tells a fix that worked from one that did not', () => {
    expect(labelsOf('Thanks, that fixed it for me.', 'follow-up')).toEqual(['acceptance']);
    expect(labelsOf("Thanks, but that didn't fix it for me.", 'follow-up')).toContain('unsuccessful-solution');
    expect(labelsOf("Thanks, but that didn't fix it for me.", 'follow-up')).not.toContain('acceptance');
  });

  it.each(['Worked like a charm', 'That did the trick, cheers', 'Can confirm, the crash is gone in 2.4.'])(
    'takes "%s" for acceptance',
    (body) => expect(labelsOf(body, 'follow-up')).toEqual(['acceptance']),
  );

  it.each([
    'No luck, same error after the upgrade.',
    'Cleared the cache as you said and nothing changed.',
    'Still broken on the nightly build.',
  ])('takes "%s" for a fix that failed', (body) => {
    expect(labelsOf(body, 'follow-up')).toContain('unsuccessful-solution');
  });

  it('does not take thanks as a sign-off for acceptance', () => {
    expect(labelsOf('How can I export the table as CSV?\n\nThanks,\nuser-1', 'opener')).toEqual(['request']);
  });

  it('gives several labels to a message that does several things', () => {
    expect(labelsOf('This is a duplicate of #31, so I am closing it.')).toEqual(['resolution', 'action']);
  });

  it.each(['', '```\nmake: *** [all] Error 2\n```', 'Das funktioniert leider immer noch nicht, hast du eine Idee?'])(
    'gives "other" when there is no English prose',
    (body) => expect(labelsOf(body)).toEqual(['other']),
  );

  it('explains each label', () => {
    const explanations = classifyContent.explain('This is a duplicate of #31, so I am closing it.');
    const [resolution, action] = explanations.map(({ words }) => words.slice(0, 3).map(({ name }) => name));
    expect(explanations.map(({ label }) => label)).toEqual(['resolution', 'action']);
    expect(resolution).toContain('duplicate');
    expect(action).toContain('closing');
  });
});
