import { builtInRules, ModelAnnotator, plainFunction } from '@threadsense/classifier-kit';
import type { BuiltInAnnotations } from '@threadsense/messages';
import { threadFeatures } from '@threadsense/request-reply';

class ContentAnnotator extends ModelAnnotator<'content', BuiltInAnnotations['content']> {
  /** Each label is scored alone, so the thanks in "thanks, but it didn't work" would also count as acceptance. */
  override choose(scores: readonly number[] | undefined, thresholds?: readonly number[]): readonly string[] {
    const labels = super.choose(scores, thresholds);
    if (!scores || !labels.includes('unsuccessful-solution')) {
      return labels;
    }
    const scoreOf = (label: string): number => scores[this.model.classifier.labels.indexOf(label)];
    return labels.filter((label) => label !== 'acceptance' || scoreOf(label) > scoreOf('unsuccessful-solution'));
  }
}

/** Labels what a message does in its thread, with one or more of OSSMETER's eight kinds of content. */
export const contentAnnotator: ModelAnnotator<'content', BuiltInAnnotations['content']> = new ContentAnnotator({
  key: 'content',
  model: new URL('../assets/content.model', import.meta.url),
  revision: 2,
  ...builtInRules.content,
  features: [threadFeatures],
});

/** What a text or a message does. Give its `place` and `channel` when you know them. */
export const classifyContent = plainFunction(contentAnnotator);
