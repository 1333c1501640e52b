import type { MetricReader } from '@threadsense/engine';
import { UserError } from '@threadsense/messages';

const mostNamed = 20;

/** The wanted project, or all of them. An empty answer would hide a misspelt name, so that is refused. */
export async function chooseProjects(reader: MetricReader, wanted: string | undefined): Promise<string[]> {
  const projects = (await reader.projects()).map(({ project }) => project);
  if (wanted === undefined || projects.includes(wanted)) {
    return wanted === undefined ? projects : [wanted];
  }
  const alike = projects.filter((project) => project.toLowerCase().includes(wanted.toLowerCase()));
  const named = [...new Set([...alike, ...projects])].slice(0, mostNamed).join(', ');
  throw new UserError(
    `there is no project "${wanted}". The database has: ${named || 'none'}${projects.length > mostNamed ? ', …' : ''}`,
  );
}
