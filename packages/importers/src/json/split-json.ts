import { recordLimit } from '../files/limits.js';
import { countLines } from '../files/split-text.js';
import { parsePiece, type JsonRecord } from './parse-piece.js';

/** Where an object that only wraps a list, as an API page does, keeps that list. */
export const envelopeKeys = ['issues', 'items', 'bugs', 'values', 'messages', 'data', 'records', 'results'];
const envelope = new RegExp(String.raw`^\{[^[{]{0,2000}?"(?:${envelopeKeys.join('|')})"\s*:\s*(?=\[)`);
/** Past this size, an envelope's items are read one by one. */
const envelopeLimit = 8 * 1024 * 1024;
const envelopeRest = 'threadsense:rest';

/**
 * Finds the objects in JSON of any size: the items of arrays, however nested, and objects that follow one another.
 * It only finds their ends; `JSON.parse` reads them. Unlike a streaming parser, it can go on after a damaged one.
 */
export class JsonSplitter {
  private records: JsonRecord[] = [];
  private line = 1;
  private openLists = 0;
  /** The white space before the object, if it starts a line. */
  private indent: string | undefined = '';
  private parts: string[] = [];
  private length = 0;
  private depth = 0;
  private inString = false;
  private escaped = false;
  private mayBeEnvelope = false;
  /** After an envelope's list come its other fields, which are no records. */
  private inEnvelope = false;
  /** Bounds the text that is scanned again after damage, so that time stays linear. */
  private rescanAllowance = envelopeLimit;
  private strayLine = 0;

  write(chunk: string): JsonRecord[] {
    this.rescanAllowance += 4 * chunk.length;
    this.scan(chunk);
    return this.records.splice(0);
  }

  end(): JsonRecord[] {
    const complete = this.depth === 0;
    while (this.depth > 0) {
      this.scan(this.finish());
    }
    if (complete && this.openLists > 0) {
      this.records.push({ line: this.line, cause: 'the file ends inside a JSON array, so it may be cut short' });
    }
    return this.records.splice(0);
  }

  private scan(chunk: string): void {
    for (let text = chunk; text !== '';) {
      text = this.depth === 0 ? this.skipToObject(text) : text;
      const end = this.findEnd(text);
      this.length += end;
      const wasWithinLimit = this.length - end <= recordLimit;
      if (wasWithinLimit) {
        this.parts.push(text.slice(0, end));
      } else {
        this.line += countLines(text.slice(0, end));
      }
      // An object that has lost its closing brace would run on to the end of the file.
      const hasRunOn = wasWithinLimit && this.length > recordLimit && this.nextObjectIn(this.parts.join('')) >= 0;
      if ((this.depth === 0 && end > 0) || hasRunOn) {
        text = this.finish() + text.slice(end);
      } else {
        text = this.mayBeEnvelope && this.length > envelopeLimit ? this.unwrap() : '';
      }
    }
  }

  private skipToObject(text: string): string {
    for (let at = 0; at < text.length; at++) {
      const character = text[at];
      if (character === '{') {
        this.mayBeEnvelope = this.openLists === 0;
        return text.slice(at);
      } else if (character === '\n') {
        this.line++;
        this.indent = '';
      } else if (character === ' ' || character === '\t') {
        this.indent = this.indent === undefined || this.indent.length > 64 ? undefined : this.indent + character;
      } else if (character === '[' || character === ']') {
        this.openLists = Math.max(0, this.openLists + (character === '[' ? 1 : -1));
        this.indent = undefined;
        if (this.inEnvelope && this.openLists === 0) {
          this.inEnvelope = false;
          return `{"${envelopeRest}":0${text.slice(at + 1)}`;
        }
      } else if (!',\r\uFEFF\x1E'.includes(character) && this.strayLine !== this.line) {
        this.strayLine = this.line;
        this.records.push({ line: this.line, cause: 'expected a JSON object' });
      }
    }
    return '';
  }

  /** The index after the current object's end, or the length of the text if it goes on. */
  private findEnd(text: string): number {
    let { depth, inString } = this;
    let at = this.escaped ? 1 : 0;
    while (at < text.length) {
      const code = text.charCodeAt(at++);
      if (inString) {
        // No string spans lines, so a lost quotation mark does no harm past its own line.
        inString = code !== 0x22 && code !== 0x0a;
        at += code === 0x5c ? 1 : 0;
      } else if (code === 0x22) {
        inString = true;
      } else if (code === 0x7b) {
        depth++;
      } else if (code === 0x7d && --depth === 0) {
        break;
      }
    }
    this.depth = depth;
    this.inString = inString;
    this.escaped = at > text.length;
    return Math.min(at, text.length);
  }

  private take(): string {
    const text = this.parts.join('');
    [this.parts, this.length, this.depth, this.inString, this.escaped] = [[], 0, 0, false, false];
    return text;
  }

  /** Where a line starts as the current object's did. */
  private nextObjectIn(text: string): number {
    return this.indent === undefined ? -1 : text.indexOf(`\n${this.indent}{`);
  }

  /** Parses the object. If it is damaged, gives back the text of any later objects that it swallowed. */
  private finish(): string {
    const text = this.take();
    const record = parsePiece({ line: this.line, text: text.length > recordLimit ? undefined : text });
    const next = 'cause' in record ? this.nextObjectIn(text) : -1;
    const swallowed = next >= 0 && this.rescanAllowance > 0 ? text.slice(next) : '';
    this.rescanAllowance -= swallowed.length;
    this.line += countLines(text.slice(0, text.length - swallowed.length));
    this.strayLine = 'cause' in record ? this.line : 0;
    if (next >= 0) {
      const extent = swallowed ? '' : `; nothing could be read up to line ${this.line}`;
      this.records.push({ line: record.line, cause: `not valid JSON${extent}` });
    } else if (!text.startsWith(`{"${envelopeRest}"`)) {
      this.records.push(record);
    }
    return swallowed;
  }

  private unwrap(): string {
    this.mayBeEnvelope = false;
    const opening = envelope.exec(this.parts.join(''))?.[0];
    if (!opening) {
      return '';
    }
    this.inEnvelope = true;
    this.line += countLines(opening);
    return this.take().slice(opening.length);
  }
}
