import { classifyHate } from './index.js';

describe('classifyHate', () => {
  it.each([
    'Women are too stupid to understand compilers.',
    'Women should not be allowed near a compiler',
    'Muslims are filthy savages and should all be deported.',
    'I hate jews, they are parasites.',
    'This project was fine until the faggots took over.',
    'Immigrants are vermin, keep them out of our community.',
  ])('finds "%s" hateful', (text) => {
    expect(classifyHate(text).label).toBe('hate');
  });

  it.each([
    'I am a Muslim and would like the Hijri calendar in the date picker.',
    'Our meetup for women in open source is on Friday.',
    'Several gay and trans users asked for a pronoun field.',
    'The Jewish holidays are missing from the 2024 data.',
    'The black and white themes should be disabled on Chinese Windows.',
    'Kill all the slaves before the master restarts.',
    'I hate this build system.',
    'Plugins should not be allowed near the database.',
    'New programmers should not have to learn this here.',
    'The child view loads the models from the gallery.',
    'You are an idiot.',
    '> Immigrants are vermin.\n\nThat comment was removed and its author banned.',
    '',
  ])('finds no hate speech in "%s"', (text) => {
    expect(classifyHate(text).label).toBe('none');
  });
});
