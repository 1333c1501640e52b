import { readMessages, type ReadOptions } from '@threadsense/importers';
import { UserError } from '@threadsense/messages';
import type { ImportBatch } from '@threadsense/provider-api';
import { warn } from '../terminal/output.js';
import type { InputOptions } from './input-options.js';

/** Reads a command's inputs. Notices go to standard error; the caller reports the refusals of each batch. */
export function readInputs(
  inputs: readonly string[],
  options: InputOptions,
  extra: Pick<ReadOptions, 'importers' | 'textOnly' | 'cursors'> = {},
): AsyncIterable<ImportBatch> {
  inputs.forEach(refuseWebAddress);
  const { project, encoding, column, dateOrder, timeZone, defaultChannel } = options;
  const settings = { project, encoding, columns: column, dateOrder, timeZone, defaultChannel };
  return readMessages(inputs, { ...settings, ...gitHubAccess(options), ...extra, onNotice: warn });
}

function refuseWebAddress(input: string): void {
  if (/^https?:\/\//.test(input)) {
    const [, repository = 'OWNER/REPO'] = /\/\/github\.com\/([\w.-]+\/[\w.-]+?)(?:\.git)?(?:[/?#]|$)/.exec(input) ?? [];
    throw new UserError(`an input cannot be a web address. Download the export, or write github:${repository}`);
  }
}

/** The usual variables hold a token for the usual server. One that a config file names must not be sent it. */
function gitHubAccess(options: InputOptions): Pick<ReadOptions, 'githubUrl' | 'githubToken'> {
  const { GITHUB_API_URL, GITHUB_TOKEN, GH_TOKEN } = process.env;
  const usualUrl = GITHUB_API_URL || 'https://api.github.com';
  const githubUrl = options.githubUrl || usualUrl;
  const isTrusted =
    githubUrl === usualUrl || /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?(\/|$)/.test(githubUrl);
  return { githubUrl, githubToken: options.githubToken || (isTrusted ? GH_TOKEN || GITHUB_TOKEN : undefined) };
}
