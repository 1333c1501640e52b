import type { RowOptions } from '../corpus-options.js';

/** Names match whatever their letter case, spaces, hyphens and underscores. */
export function foldName(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, '');
}

const textNames = ['text', 'body', 'comment', 'message', 'sentence', 'content', 'description'];
const labelNames = ['label', 'labels', 'class', 'category', 'tags'];

/** The folded names that the text and the label may have, the likeliest first. */
export function fieldNames({ textField, labelField }: RowOptions): { text: string[]; label: string[] } {
  return {
    text: textField === undefined ? textNames : [foldName(textField)],
    label: labelField === undefined ? labelNames : [foldName(labelField)],
  };
}

/** The name of a feature that a row gives by position. */
export function featureNameAt(index: number): string {
  return `feature ${index + 1}`;
}
