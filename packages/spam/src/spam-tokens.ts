import { tokenise, type AnnotationContext, type Document, type Tokens } from '@threadsense/text-normalisation';

/** Of more text than this beside the prose, only the start and the end are read. */
const restLength = 3000;
/** A row of dashes or a keyword said fifty times would drown all else. */
const mostRepeats = 2;

/** Spam opens threads on lists and forums. On a tracker, an opener's markup and logs are only costly to read. */
const isPost = ({ place, channel }: AnnotationContext): boolean =>
  place === 'opener' && channel !== 'issue' && channel !== 'pull-request';

/** What the spam model reads: of a post also the markup, quotations and signature, where much spam has its offer. */
export function spamTokens({ tokens, lines }: Document, context: AnnotationContext): Tokens {
  if (!isPost(context)) {
    return tokens;
  }
  const others = lines.filter(({ kind }) => kind !== 'prose' && kind !== 'mixed' && kind !== 'blank');
  const rest = others.map(({ text }) => text).join('\n');
  const read = rest.length > restLength ? `${rest.slice(0, restLength / 2)}\n${rest.slice(-restLength / 2)}` : rest;
  return joinWithFewRepeats([tokens, tokenise(read)]);
}

function joinWithFewRepeats(parts: readonly Tokens[]): Tokens {
  const repeats = new Map<number, number>();
  const [hashes, starts, ends]: number[][] = [[], [], []];
  let text = '';
  for (const part of parts) {
    for (let index = 0; index < part.count; index++) {
      const hash = part.hashes[index];
      const before = repeats.get(hash) ?? 0;
      if (before < mostRepeats) {
        repeats.set(hash, before + 1);
        hashes.push(hash);
        starts.push(text.length + part.starts[index]);
        ends.push(text.length + part.ends[index]);
      }
    }
    text += `${part.text}\n`;
  }
  return { text, count: hashes.length, hashes, starts, ends };
}
