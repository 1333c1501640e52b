import { UserError } from '@threadsense/messages';
import type { AnnotationContext, Document } from '@threadsense/text-normalisation';

/** Named numbers about a message, beside its words. A model file lists by name the ones that it reads. */
export interface FeatureGroup {
  readonly names: readonly string[];
  /** Finite numbers in the order of `names`. They are copied at once, so the array can be reused. */
  values(document: Document, context: AnnotationContext): ArrayLike<number>;
}

/** A group that depends on the text alone. It is worked out once for a message, however many classifiers read it. */
export function documentFeatures(
  names: readonly string[],
  fill: (document: Document, values: Float32Array) => void,
): FeatureGroup {
  const values = new Float32Array(names.length);
  let latest: Document | undefined;
  return {
    names,
    values(document) {
      if (document !== latest) {
        fill(document, values.fill(0));
        latest = document;
      }
      return values;
    },
  };
}

/** Makes the function that gathers the named features from their groups. Its result is valid until its next call. */
export function featureReader(
  names: readonly string[],
  groups: readonly FeatureGroup[],
): (document: Document, context: AnnotationContext) => Float32Array {
  const unknown = names.find((name) => !groups.some((group) => group.names.includes(name)));
  if (unknown !== undefined) {
    throw new UserError(`The model needs the numeric feature "${unknown}", which messages do not have.`);
  }
  const copies = groups
    .map((group) => {
      const used = names.filter((name) => group.names.includes(name));
      const from = used.map((name) => group.names.indexOf(name));
      return { group, from, to: used.map((name) => names.indexOf(name)) };
    })
    .filter(({ from }) => from.length > 0);
  const features = new Float32Array(names.length);
  return (document, context) => {
    for (const { group, from, to } of copies) {
      const values = group.values(document, context);
      for (let index = 0; index < from.length; index++) {
        features[to[index]] = values[from[index]];
      }
    }
    return features;
  };
}
