import { WordSet } from '@threadsense/classifier-kit';

export const plurals = (nouns: string): string => nouns.replace(/\S+/g, '$&s');

export const sentenceEnds = new WordSet('. ! !! ? ?? ?! <block>');
