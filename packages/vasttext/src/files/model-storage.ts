import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import type { Classifier } from '../contracts/classifier.js';
import { decodeModel, encodeModel, type ModelFile, type ModelMetadata } from './model-file.js';

/** Reads and checks a model file. */
export function readModel(path: string | URL): ModelFile {
  return decodeModel(readFileSync(path), String(path));
}

/** Saves a model in one step, so that a failure leaves an earlier file of that name whole. */
export function writeModel(path: string, classifier: Omit<Classifier, 'score'>, metadata?: ModelMetadata): void {
  const partial = `${path}.${process.pid}.partial`;
  try {
    writeFileSync(partial, encodeModel(classifier, metadata));
    renameSync(partial, path);
  } finally {
    rmSync(partial, { force: true });
  }
}
