import type { Channel } from '@threadsense/messages';
import type { DataFolder } from '../core/data-folder.js';
import type { Row } from '../core/row.js';

/** Comments from a corpus of another task. It names no authors, so each comment counts as a response. */
export function corpusComments(data: DataFolder, source: string, usualChannel: Channel = 'issue'): Row[] {
  const [task, name, part] = source.split('/');
  return data.corpus(`${task}/${name}`, part).map((row) => {
    const title = row.raw.position ? undefined : row.source.title;
    const channel = row.raw.source === 'pull_request' ? 'pull-request' : usualChannel;
    return { ...row, source: { ...row.source, title }, context: { place: title ? 'opener' : 'response', channel } };
  });
}
