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

  it.each([
    'Only a moron would do that',
    'Are you really so stupid?',
    'Go kill yourself',
    'I am done. Fuck off.',
    'Thanks for ruining my weekend asshole',
    'The maintainers are a bunch of amateurs.',
    'Read the log, you donkey.',
    'Just shut up and merge it.',
    'Damn, what a dimwit.',
  ])('marks "%s"', (text) => expect(marks(text)).toEqual(['hostileToPerson']));

  it.each(['This library is utter garbage.', 'What a pile of crap.', 'Take your shitty patch elsewhere.'])(
    'marks "%s"',
    (text) => expect(marks(text)).toEqual(['hostileToWork']),
  );

  it.each(['Damn, will fix.', 'Oh crap I pushed the wrong tag', 'That is bloody clever.'])('marks "%s"', (text) =>
    expect(marks(text)).toEqual(['harmlessOath']),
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
    'I feel like an idiot.',
    'Is there an idiots guide?',
    'The old call gives you garbage.',
    'Add a cast to shut up the compiler.',
    'The second value is garbage.',
    'My first patch was crap.',
    'This is dependency hell.',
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

describe('a long, calm message', () => {
  const calm = 'The build uses the default configuration on Linux and reads its settings from the home folder. '.repeat(
    30,
  );

  it.each(['You are a complete idiot.', 'This plugin is dogshit.', 'Piss off.'])('does not hide "%s"', (attack) => {
    const texts = [`${attack} ${calm}`, `${calm}${attack} ${calm}`, `${calm}${attack}`];
    expect(texts.map((text) => classifyToxicity(text).label)).toEqual(['toxic', 'toxic', 'toxic']);
  });

  it('is explained by the words of its attacks alone', () => {
    const [{ words }] = classifyToxicity.explain(`${calm}What a moron. ${calm}Such a cretin`);
    expect(words.map(({ name }) => name)).toEqual(expect.arrayContaining(['moron', 'cretin']));
    expect(words.map(({ name }) => name)).not.toContain('configuration');
  });
});
