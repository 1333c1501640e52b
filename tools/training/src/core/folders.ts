import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const repositoryFolder = fileURLToPath(new URL('../../../../', import.meta.url));

/** Where the corpora and streams are, unless `--data` says otherwise. */
export const defaultDataFolder = join(repositoryFolder, '../shared/data');

/** The labels and examples that were made for this project. */
export const labelsFolder = join(repositoryFolder, 'tools/training/labels');
