import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { withSection } from './generated-sections.js';

const folder = mkdtempSync(join(tmpdir(), 'sections-'));
afterAll(() => rmSync(folder, { recursive: true }));

it('refuses a page that lacks the section, whose old figures would otherwise stay', async () => {
  const page = join(folder, 'page.md');
  writeFileSync(page, '<!-- generated: speeds -->\n<!-- end -->\n');
  await expect(withSection(page, 'scores', 'New')).rejects.toThrow('has no section "scores"');
});
