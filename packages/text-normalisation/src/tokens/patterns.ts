import { nameToEmoji } from 'gemoji';
import { substitute } from './token-text.js';

/** Stands in a Document's text where a block of code, a patch, a trace or a log was. */
export const codeBlockMark = '\uFFFC';

/** A stretch of text that becomes one token or none. */
export interface Pattern {
  /** Sticky. To keep scanning linear, it never runs past another place where it could start, unless it then matches. */
  readonly expression: RegExp;
  /** The token's hash, or how to find it (undefined for no match after all). Markup has neither. */
  readonly token?: number | ((match: string) => number | undefined);
}

type Rule = readonly [firstCharacters: string, expression: RegExp, token?: string | Pattern['token']];

const urlTail = String.raw`(?:[^\s<>"\x60|\]]*[^\s<>"\x60|\].,;:!?)'*_])`;
const pathStart = String.raw`(?<![\w./\\~@+:-])`;
const pathEnd = String.raw`(?::\d+){0,2}`;
const path = new RegExp(
  String.raw`${pathStart}(?:(?:\.{0,2}|~|[A-Za-z]:)[/\\][\w.][\w./\\+-]*\w/?|[\w.-]+[/\\][\w.+-]+[/\\][\w./\\+-]*\w/?|[\w.-]+/[\w-]+\.[a-z]{1,5}\b)${pathEnd}`,
  'y',
);
const htmlTags =
  'a|b|i|u|p|s|em|br|hr|h[1-6]|ul|ol|li|dl|dt|dd|div|span|font|strong|strike|del|ins|sub|sup|kbd|pre|code|tt|small|center|details|summary|blockquote|table|thead|tbody|tr|td|th';

/** `face` may follow a word directly, as in "thanks:)", but not a colon or an opening bracket. */
const emoticon = (face: string): RegExp => new RegExp(String.raw`(?<![:;=(<\\])(?:${face})(?![\w/\\:=(-])`, 'y');
const spaced = (face: string): RegExp => new RegExp(String.raw`(?<!\S)(?:${face})(?=[\s.,!?)]|$)`, 'y');

function emojiOfShortcode(shortcode: string): number | undefined {
  const name = shortcode
    .slice(1, -1)
    .replace(/^slight_/, 'slightly_')
    .replace(/^slightly_smile$/, 'slightly_smiling_face');
  return Object.hasOwn(nameToEmoji, name) ? substitute([...nameToEmoji[name]][0]) : undefined;
}

function markRun(marks: string): number {
  const asks = /[?？]/.test(marks);
  const single = asks ? '?' : '!';
  return substitute(asks && /[!！]/.test(marks) ? '?!' : single.repeat(Math.min(marks.length, 2)));
}

/** Tried in order at a character that cannot start a word. */
const symbolRules: readonly Rule[] = [
  [codeBlockMark, /./y, '<block>'],
  ['`', /(`{1,3})[^`\n]+\1/y, '<code>'],
  ['{', /\{\{[^{}\n]+\}\}/y, '<code>'],
  ['{', /\{(?:color|quote|panel|code|noformat)(?::[^{}\n]*)?\}/y],
  ['<', /<(code|tt)>[^<\n]*<\/\1>/y, '<code>'],
  ['<', /<img\b[^<>\n]*>/iy, '<image>'],
  ['<', new RegExp(String.raw`</?(?:${htmlTags})(?:\s[^<>\n]*|/)?>|<(?=https?:)`, 'iy')],
  ['<', spaced('<3+'), '❤'],
  ['!', /!\[[^[\]\n]*\]\([^()\n]*\)|![\w .-]{1,200}\.(?:png|jpe?g|gif|PNG|JPG)(?:\|[^!\n]*)?!/y, '<image>'],
  ['[', /\[~[\w.@:-]+\]/y, '<user>'],
  ['[', /\[[ xX]\]/y],
  [']', /\]\([^\s()]*(?:\([^\s()]*\)[^\s()]*)?(?: "[^"\n]*")?\)/y, '<url>'],
  ['@', /(?<![\w@])@\w[\w-]*(?:\/[\w-]+)?/y, '<user>'],
  ['#', /#\d+\b/y, '<issue>'],
  ['+', /(?<![\w+)])\+1(?!\.?\d|\w)/y, '+1'],
  ['-', /(?<!\S)-1(?!\.?\d|\w)/y, '-1'],
  [':', /(?<!:):(?:[a-z\d_+-]{1,40}):/y, emojiOfShortcode],
  [':=', emoticon(String.raw`[:=][-^o]?\)+|(?<!\S):-?\]`), '🙂'],
  [':=', emoticon(':-?D+|=D'), '😃'],
  [';', spaced(String.raw`;-?[)D]+`), '😉'],
  [';', emoticon(String.raw`;-\)+|(?<=[a-z.!]{3});\)`), '😉'],
  [':;=', spaced('[:;=]-?[Pp]'), '😛'],
  [':;', emoticon(String.raw`:['’]-?\(+|;_;|;-\(`), '😢'],
  [':=', emoticon(String.raw`:-?\(+(?!\))|(?<!\S)=\(`), '🙁'],
  [':=', spaced(String.raw`[:=]-?[/\\]|:-?[Ss]`), '😕'],
  [':', spaced(String.raw`:-?\|`), '😐'],
  [':', spaced(':-?[Oo]'), '😮'],
  ['>', spaced(String.raw`>:-?\(|>[_.]<`), '😠'],
  ['(', spaced(String.raw`\(-?:`), '🙂'],
  ['(', spaced(String.raw`\(y\)`), '👍'],
  ['^', spaced(String.raw`\^[_.-]?\^`), '😊'],
  ['-', spaced('-[_.]-'), '😑'],
  ['\\', spaced(String.raw`\\o/`), '🙌'],
  ['./\\~', path, '<path>'],
  ['.…', /\.{2,}|…+/y, '...'],
  ['?', /(?<=[a-z])\?(?=[a-z])/y], // Not a question, but a letter that an archive lost.
  [':', /(?<=[\w>])::(?=[\w<])/y],
  ['!?！？', /[!?！？]+/y, markRun],
  ['"“”„«»', /./y, '"'],
  ['-–—', /(?<=\w)-(?=\w)|-{3,}/y],
  ['-–—', /--?|./y, '-'],
  ['.', /(?<=\w)\.(?=[a-z\d_])/y],
  ['=', /={3,}/y],
  ["*_#|~[]`\\'‘’´•\uFFFD", /./y],
  ['\uD83C', /\uD83C[\uDFFB-\uDFFF]/y], // A skin tone does not change what an emoji says.
];

function compile([, expression, token]: Rule): Pattern {
  return { expression, token: typeof token === 'string' ? substitute(token) : token };
}

/** Patterns by the code of their first character. */
export const symbolPatterns = new Map<number, Pattern[]>();
for (const rule of symbolRules) {
  for (const first of rule[0].split('')) {
    const code = first.charCodeAt(0);
    symbolPatterns.set(code, [...(symbolPatterns.get(code) ?? []), compile(rule)]);
  }
}

const nameJoiners = new Set([...':.@/\\+-_'].map((mark) => mark.charCodeAt(0)));

/** Whether one of `wordPatterns` could run on over this character. */
export const mayJoinName = (code: number): boolean => nameJoiners.has(code);

/** Tried in order at a word that holds a digit, or that is joined to more text. */
export const wordPatterns: readonly Pattern[] = (
  [
    ['', new RegExp(String.raw`(?:[a-z]{2,8}://|www\.|mailto:)${urlTail}`, 'iy'), '<url>'],
    ['', /(?<![\w.+-])[\w.+-]+@[\w-]+\.[\w.-]*\w/y, '<email>'],
    ['', /(?<![\w./-])[\w.-]+\/[\w.-]+#\d+|[A-Z]{2}[A-Z\d]{1,10}-\d{2,}\b/y, '<issue>'],
    ['', path, '<path>'],
    [
      '',
      /(?:[vV]\d+(?:\.\d+)+|\d+\.\d+(?:\.[\dx]+)+)(?:[-.]?(?:alpha|beta|rc|nightly|dev|GA)[.\d]{0,6}\b)?/y,
      '<version>',
    ],
    ['', /0x[\da-f]+\b|(?=\d*[a-f])(?=[a-f]*\d)[\da-f]{7,}\b/iy, '<hash>'],
    ['', /\d+(?:[.,:]\d+){0,4}(?![\p{L}\d])/uy, '<number>'],
    ['', /h[1-6]\.(?= )/y],
  ] satisfies Rule[]
).map(compile);
