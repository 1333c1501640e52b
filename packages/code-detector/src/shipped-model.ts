import { readModel, type ModelFile } from '@threadsense/vasttext';
import { LineModel } from './line-model.js';

export const lineModelFile = new URL('../assets/code-detector.model', import.meta.url);

/** Rises whenever the rules for markup or tokens, or the spelling model, change what a text gives. */
const rulesVersion = 3;

let file: ModelFile | undefined;
let model: LineModel | undefined;

const shippedFile = (): ModelFile => (file ??= readModel(lineModelFile));

/** Changes whenever `prepareDocument` may give another result, so that stored annotations can be redone. */
export function documentVersion(): string {
  return `${rulesVersion}+${shippedFile().checksum}`;
}

/** The line model that comes with the package. It is read on first use. */
export function shippedLineModel(): LineModel {
  return (model ??= LineModel.load(shippedFile()));
}
