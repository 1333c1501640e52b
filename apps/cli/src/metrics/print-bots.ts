import { withPipeline } from '../pipeline/open-pipeline.js';
import type { DatabaseOptions } from '../pipeline/pipeline-options.js';
import { formatJsonLines, formatTable, print, warn } from '../terminal/output.js';
import { chooseProjects } from './choose-projects.js';

export interface BotsOptions extends DatabaseOptions {
  readonly project?: string;
  readonly format: 'table' | 'jsonl';
}

export async function printBots({ db, project, format }: BotsOptions): Promise<void> {
  const bots = await withPipeline({ db, create: false }, async ({ store, reader }) => {
    await chooseProjects(reader, project);
    return store.authors.bots(project);
  });
  if (format === 'jsonl') {
    await print(formatJsonLines(bots));
  } else if (bots.length > 0) {
    const rows = bots.map((bot) => [bot.project, bot.author, bot.messages, bot.reason]);
    await print(formatTable(['Project', 'Author', 'Messages', 'Why'], rows));
  } else {
    warn('No author is treated as a bot.');
  }
}
