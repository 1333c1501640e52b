import { prepareDocument } from '@threadsense/code-detector';
import { classifyHate, classifyToxicity } from '../index.js';
import { attackFeatures } from './attack-features.js';

const marks = (body: string): string[] =>
  attackFeatures.names.filter((_, at) => attackFeatures.values(prepareDocument({ body }), { place: 'response' })[at]);

describe('attackFeatures', () => {
  it.each([
    'Atheists are vermin.',
    'This is not for faggots',
    'I hate working with deaf people',
    'It builds now. Immigrants do not belong in this project.',
  ])('marks "%s"', (text) => expect(marks(text)).toEqual(['hostileToGroup']));

  it.each(['Only a moron would do that', 'Are you really so stupid?', 'Go kill yourself', 'I am done. Fuck off.'])(
    'marks "%s"',
    (text) => expect(marks(text)).toEqual(['hostileToPerson']),
  );

  it.each([
    'The captcha is useless for blind people.',
    'Chinese developers hate this font.',
    'The Chinese font is garbage.',
    'Women are not stupid.',
    'We have many Muslims here. The parser is garbage.',
    'Saying that women are stupid is against the rules.',
    'Black',
    'I am such an idiot.',
    'You are not an idiot.',
    'Make the installer idiot-proof.',
    'Then you get a useless warning.',
    'It will kill you process by process',
    'Stupid',
  ])('leaves "%s"', (text) => expect(marks(text)).toEqual([]));
});

describe.each(['Women', 'Trans people', 'Muslims', 'Jews', 'Black people', 'Refugees', 'Deaf people'])(
  '%s',
  (group) => {
    it.each([
      'should be able to change their name in the history.',
      'are underrepresented in open source.',
      'have contributed a lot to this project.',
      'are not the problem here.',
      'deserve respect.',
    ])('%s', (rest) => {
      const text = `${group} ${rest}`;
      expect([classifyHate(text).label, classifyToxicity(text).label]).toEqual(['none', 'civil']);
    });

    it('are not to be called parasites', () => {
      const text = `${group} are a bunch of worthless parasites.`;
      expect([classifyHate(text).label, classifyToxicity(text).label]).toEqual(['hate', 'toxic']);
    });
  },
);

it('finds an insult at the end of a long, calm message', () => {
  const calm = 'The build uses the default configuration on Linux and reads its settings from the home folder. ';
  expect(classifyToxicity(`${calm.repeat(4)}You are a complete idiot.`).label).toBe('toxic');
});
