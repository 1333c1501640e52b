import type { DocumentSource, Line } from '../document.js';
import { markStockLines } from './stock-lines.js';
import { draftLine, isOpen, mostLines, settle, type DraftLine } from './draft-line.js';
import { markFences } from './fences.js';
import { htmlLines } from './html-lines.js';
import { markQuotations } from './quotations.js';
import { markSignatures } from './signatures.js';
import { jiraRegions, markdownRegions, markRegions } from './tagged-regions.js';

const formattingTag = /<\/?(?:p|[uo]l|li|h[1-6]|[bi]|strong|em|su[bp]|details|summary|[bh]r ?\/?)>/g;

/**
 * Splits a body into lines and marks all that markup and convention show: fences, quotations, signatures and template
 * text. The conventions of e-mail count in every format, since people answer trackers by mail.
 */
export function draftLines({ body, format = 'markdown' }: DocumentSource): DraftLine[] {
  const lines = format === 'html' ? htmlLines(body) : rawLines(body);
  if (format === 'jira' && body.includes('{')) {
    jiraRegions.forEach((syntax) => markRegions(lines, syntax));
  }
  if (format !== 'html' && (body.includes('```') || body.includes('~~~'))) {
    markFences(lines);
  }
  if (format === 'markdown' && body.includes('<')) {
    markMarkdownTags(lines, body);
  }
  markQuotations(lines, format === 'email');
  markSignatures(lines, format === 'email');
  markStockLines(lines, format);
  return lines;
}

/** The raw lines that `draftLines` left out. Only a program writes so many, so they count as a log. */
export function excessLines({ body, format }: DocumentSource, drafted: readonly DraftLine[]): Line[] {
  if (drafted.length < mostLines || format === 'html') {
    return [];
  }
  const empty: Line = { text: '', kind: 'blank' };
  const rest = body.split('\n').slice(mostLines).map(withoutReturn);
  return rest.map((text) => (text === '' ? empty : { text, kind: text.trim() === '' ? 'blank' : 'log' }));
}

const withoutReturn = (text: string): string => (text.endsWith('\r') ? text.slice(0, -1) : text);

/** Not by `map`: once optimised it makes another kind of array, and all that reads lines would be compiled twice. */
function rawLines(body: string): DraftLine[] {
  const lines = [];
  for (let start = 0; start <= body.length && lines.length < mostLines;) {
    const found = body.indexOf('\n', start);
    const end = found === -1 ? body.length : found;
    lines.push(draftLine(withoutReturn(body.slice(start, end))));
    start = end + 1;
  }
  return lines;
}

/** Markdown may hold HTML. The tags that only format text are taken out, or they would make a sentence look like code. */
function markMarkdownTags(lines: readonly DraftLine[], body: string): void {
  if (/<(?:!--|pre|blockquote)/i.test(body)) {
    markdownRegions.forEach((syntax) => markRegions(lines, syntax));
  }
  for (const line of lines) {
    if (isOpen(line) && line.content.startsWith('<') && line.content.search(formattingTag) === 0) {
      line.content = line.content.replace(formattingTag, ' ').trim();
      if (line.content === '') {
        settle(line, 'code');
      }
    }
  }
}
