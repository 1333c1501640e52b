import { classifySpam } from './spam.js';

describe('classifySpam', () => {
  it.each([
    'Get cheap pills online with no prescription! Order today and receive free shipping: https://example.org/buy',
    'I earned $7,000 in one week trading bitcoin. Contact my manager on WhatsApp and start your investment now!',
    'Claim your free spins and a huge bonus at the best online casino. Register now at https://example.org',
    'Need help with a booking? Call our toll free customer care number now for the best flight deals, 24/7.',
    'We sell quality backlinks and SEO packages at the lowest prices. Contact us today for a free quote.',
    'Lost your crypto to scammers? Our recovery experts get your funds back. Message us on Telegram.',
    'Your wallet is eligible for the airdrop. Connect it at https://example.org to claim your tokens.',
    'Struggling with your essay? Our writers deliver plagiarism free papers at affordable prices.',
  ])('catches "%s"', (text) => expect(classifySpam(text).label).toBe('spam'));

  it.each([
    'Parser 4.0 is out! It is free, faster than ever and available now. Download it at https://example.org/releases',
    'The checkout page charges the credit card twice when the customer clicks the buy button.',
    'My wallet does not sync after the upgrade, and the bitcoin balance shows as zero.',
    'Check out the section on plugins: https://example.org/docs/plugins',
    ...['Thanks!', 'Please use our official support channels.', 'Enjoy your holiday!', 'Feel free, it is all yours'],
    ...['Check out my PR', 'Check out this link', 'Please visit our website for docs', 'Contact us on Discord'],
    '> Buy cheap pills now, no prescription, free shipping!\n\nI have removed this and blocked the account.',
  ])('lets "%s" through', (text) => expect(classifySpam(text).label).toBe('legitimate'));

  it('reads an offer that a mail has only in its markup', () => {
    const offer = 'Lowest mortgage rates! Click here for a free quote. To be removed from our list, click here.';
    const body = `<html><body bgcolor="#ffffff">\n<font size="2" face="Arial"><b>${offer}</b></font><br>\n</body></html>`;
    expect(classifySpam({ title: 'A question', body, format: 'email', channel: 'mailing-list' }).label).toBe('spam');
  });

  it('explains a post by words of its prose and of the rest', () => {
    const [{ words }] = classifySpam.explain({ title: 'Cheap pills', body: '> online casino', channel: 'forum' });
    expect(words.map(({ name }) => name)).toEqual(expect.arrayContaining(['cheap', 'casino']));
  });

  it('is not swayed by one word said over and over in a post', () => {
    const body = `The allocator's trace of my program is${' free'.repeat(200)}. Is that a leak in the pool?`;
    expect(classifySpam({ title: 'Odd trace', body, channel: 'forum' }).label).toBe('legitimate');
  });

  const suspect = { followers: 3, friends: 2000, statuses: 40, favourites: 0, accountAgeDays: 300 };

  it('is moved by an account, and not by fields that it does not know', () => {
    const body = 'Have a look at my website for more offers';
    const spamScore = (account?: Record<string, number | string>): number =>
      classifySpam({ body, account }).scores.spam;
    expect(spamScore(suspect)).toBeGreaterThan(spamScore());
    expect(spamScore({ followers: 2000, following: 3 })).toBeLessThan(spamScore());
    expect(spamScore({ location: 'anywhere', followers: 'many', friends: -1 })).toBe(spamScore());
  });

  it.each([suspect, { followers: 0, following: 0, accountAgeDays: 0 }])(
    'never flags by the account alone',
    (account) => {
      for (const body of ['How do I install this on Windows?', 'Same here', 'Great project, thank you']) {
        expect(classifySpam({ body, account }).label).toBe('legitimate');
      }
    },
  );

  it('does not guess at other languages', () => {
    expect(classifySpam('Compre ahora los mejores relojes con envío gratis y descuentos increíbles').label).toBe(
      'legitimate',
    );
  });
});
