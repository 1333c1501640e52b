import { readFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';

/** A Markdown page with new text between `<!-- generated: NAME -->` and `<!-- end -->`. */
export async function withSection(page: string, name: string, text: string): Promise<string> {
  const section = new RegExp(`(<!-- generated: ${name} -->)[^]*?(<!-- end -->)`);
  const before = readFileSync(page, 'utf8');
  if (!section.test(before)) {
    throw new Error(`${page} has no section "${name}" to write to`);
  }
  const changed = before.replace(section, (_, start: string, end: string) => `${start}\n\n${text}\n\n${end}`);
  return format(changed, { ...(await resolveConfig(page)), filepath: page });
}

export function markdownTable(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [header, header.map(() => '---'), ...rows].map(line).join('\n');
}
