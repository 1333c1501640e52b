import { prepareDocument } from '@threadsense/code-detector';
import { groupAttack } from './group-attack.js';
import { classifyHate, classifyToxicity } from './index.js';

const isMarked = (body: string): boolean => groupAttack.values(prepareDocument({ body }), { place: 'response' })[0] > 0;

describe('groupAttack', () => {
  it.each([
    'Atheists are vermin.',
    'This is not for faggots',
    'I hate working with deaf people',
    'It builds now. Immigrants do not belong in this project.',
  ])('marks "%s"', (text) => expect(isMarked(text)).toBe(true));

  it.each([
    'The captcha is useless for blind people.',
    'Chinese developers hate this font.',
    'The Chinese font is garbage.',
    'Women are not stupid.',
    'We have many Muslims here. The parser is garbage.',
    'Saying that women are stupid is against the rules.',
    'Black',
  ])('leaves "%s"', (text) => expect(isMarked(text)).toBe(false));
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
