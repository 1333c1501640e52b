import { isUserError, UserError } from '@threadsense/messages';
import type { ImportBatch, ImportEntry } from '@threadsense/provider-api';
import type { GitHubIssue } from '../formats/github/github-objects.js';
import { JsonConverter, unknownRecord } from '../json/convert-json.js';
import { toBatches } from '../run/batches.js';
import type { ImportRun } from '../run/import-run.js';
import type { Validator } from '../run/validator.js';
import { changedItems } from './changed-items.js';
import { GitHubClient, NotFound, type Page } from './github-client.js';

/** Reviews come last: they cost a request for each pull request, where the others cost one for a hundred messages. */
const lists = {
  issues: 'issues?state=all',
  comments: 'issues/comments',
  'inline comments': 'pulls/comments',
  reviews: 'issues?state=all',
};

/** Reads `github:OWNER/REPO`, from where the run's cursors stand. */
export async function* readGitHub(input: string, run: ImportRun, validator: Validator): AsyncGenerator<ImportBatch> {
  const repository = /^github:(\w[\w-]*\/(?!\.+$)[\w.-]+?)(?:\.git)?\/?$/.exec(input)?.[1];
  if (!repository) {
    throw new UserError(`${input}: expected github:OWNER/REPO`);
  }
  const client = new GitHubClient(run.options);
  const converter = new JsonConverter(run);
  const { cursors, project = '' } = run.options;
  function batchesOf(items: readonly object[]): AsyncIterable<ImportBatch> {
    const entries: ImportEntry[] = [];
    for (const item of items.filter((candidate) => !converter.convert(candidate, input, entries))) {
      entries.push({ place: input, cause: unknownRecord(item) });
    }
    return toBatches([entries], validator);
  }

  for (const [name, path] of Object.entries(lists)) {
    const key = JSON.stringify(['github', client.baseUrl, repository.toLowerCase(), project, name]);
    const since = await cursors?.get(key);
    run.notice(`${input}: fetching ${name}${since ? ` changed since ${since}` : ''}`);
    try {
      for await (const { items, cursor } of changedItems(client, `/repos/${repository}/${path}`, since)) {
        if (name === 'reviews') {
          for (const pull of items.filter((item) => item?.pull_request)) {
            yield* batchesOf(await reviewsOf(pull, repository, client, run));
          }
        } else {
          yield* batchesOf(items);
        }
        if (cursor) {
          await cursors?.set(key, cursor);
        }
      }
    } catch (error) {
      if (!(error instanceof NotFound) || name === 'issues') {
        throw isUserError(error) ? new UserError(`${input}: ${error.message}`) : error;
      }
      run.notice(`${input}: the repository offers no ${name}`);
    }
  }
}

async function reviewsOf(
  pull: GitHubIssue,
  repository: string,
  client: GitHubClient,
  run: ImportRun,
): Promise<object[]> {
  const reviews: object[] = [];
  try {
    for (let url: string | undefined = `/repos/${repository}/pulls/${Number(pull.number)}/reviews?per_page=100`; url;) {
      const page: Page<object> = await client.page(url);
      reviews.push(...page.items);
      url = page.next;
    }
  } catch (error) {
    if (!(error instanceof NotFound)) {
      throw error;
    }
    run.skip('pull requests whose reviews GitHub no longer has');
  }
  return reviews;
}
