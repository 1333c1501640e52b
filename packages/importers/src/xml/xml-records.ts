import type { XmlElement } from '@rgrove/parse-xml';
import { UserError } from '@threadsense/messages';
import type { ImportEntry, ImportFile, MessageDraft } from '@threadsense/provider-api';
import { splitBefore, textOf } from '../files/split-text.js';
import { orRefusal } from '../run/or-refusal.js';

/** The little that importers need of an element. */
export interface XmlRecord {
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly text: string;
  children(name: string): XmlRecord[];
}

/** XML forbids control characters, yet trackers export the ones that people paste. */
const forbidden =
  /[^\P{Cc}\t\n\r\x7F-\x9F]|[\uFFFE\uFFFF]|&#(?:x0*(?:[0-8bcef]|1[\da-f]|fff[ef])|0*(?:[0-8]|1[124-9]|2\d|3[01]));/giu;

/** The name of the first element, if the text is XML. */
export function rootOf(head: string): string | undefined {
  return /^\s*</.test(head) ? /<([\w:.-]{1,40})[\s/>]/.exec(head)?.[1] : undefined;
}

/**
 * Reads a file that is a long run of one element. Each is parsed alone, so that damage costs only that one,
 * and without the document type, so that no entity is ever declared, fetched or expanded.
 */
export async function* readXmlRecords(
  file: ImportFile,
  name: string,
  convert: (record: XmlRecord) => MessageDraft[],
): AsyncGenerator<ImportEntry[]> {
  const { parseXml } = await import('@rgrove/parse-xml');
  const encoding = /^<\?xml[^>]*encoding=["'](?!utf-?16)([\w-]+)/i.exec(file.head)?.[1];
  const rootEnd = `</${rootOf(file.head)}>`;
  function parse(text: string): XmlRecord {
    try {
      return new ParsedElement(parseXml(text.replace(forbidden, ' ')).root as XmlElement);
    } catch (error) {
      // The rest of the message quotes the text around the fault.
      const reason = (error as Error).message
        .split(/\(line|\n/)[0]
        .trim()
        .slice(0, 80);
      throw new UserError(`not valid XML: ${error instanceof RangeError ? 'nested too deeply' : reason}`);
    }
  }
  let count = 0;
  let isClosed = false;
  for await (const pieces of splitBefore(file.text(encoding), new RegExp(String.raw`<${name}[\s>]`, 'g'))) {
    yield pieces.flatMap((piece) => {
      const place = `${file.name}:${piece.line}`;
      const end = piece.text?.indexOf(rootEnd) ?? -1;
      isClosed = end >= 0 || count === 0;
      return count++ === 0
        ? []
        : orRefusal(place, () =>
            convert(parse(textOf(piece).slice(0, end < 0 ? undefined : end))).map((draft) => ({ place, draft })),
          );
    });
  }
  if (!isClosed) {
    throw new UserError(`the file ends before ${rootEnd}, so it may be cut short`);
  }
}

class ParsedElement implements XmlRecord {
  constructor(private readonly element: XmlElement) {}

  get attributes(): XmlRecord['attributes'] {
    return this.element.attributes;
  }

  get text(): string {
    return this.element.text;
  }

  children(name: string): XmlRecord[] {
    const named = (this.element.children as XmlElement[]).filter((child) => child.name === name);
    return named.map((child) => new ParsedElement(child));
  }
}
