import { labelsOf } from '@threadsense/messages';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Reviewed } from '../../src/data-source.js';
import { isRoutine } from '../../src/routine-labels.js';
import { formatConfidence, inWords } from '../format.js';
import { Grounds } from './grounds.js';
import { MessageText } from './message-text.js';

interface ReviewProps {
  readonly reviewed: Reviewed;
  /** The annotators whose label is no prediction. */
  readonly declared?: readonly string[];
  readonly truncated?: boolean;
  /** Whether to show from the start the labels that say nothing is amiss. */
  readonly withRoutine?: boolean;
}

/** The annotators whose labels need no introduction. */
const plain = ['sentiment', 'emotion', 'requestReply'];
const warnings = /^(negative|anger|toxic|hate|spam|blocker|critical|unsuccessful-solution)$/;

/** A text and its labels. Choosing a label shows what it rests on, and marks those words in the text. */
export function Review({ reviewed, declared = [], truncated, withRoutine = false }: ReviewProps): VNode {
  const [chosen, setChosen] = useState<string>();
  const [showsAll, setShowsAll] = useState(withRoutine);
  const labels = Object.entries(reviewed.annotations).flatMap(([key, annotation]) =>
    labelsOf(annotation).map((label) => ({ key, label, id: `${key} ${label}`, scores: annotation.scores })),
  );
  const shown = labels.filter(({ key, label }) => showsAll || !isRoutine(key, label));
  const open = labels.find(({ id }) => id === chosen);
  const explanation = open && reviewed.explanations?.[open.key]?.find(({ label }) => label === open.label);
  const marked = explanation?.words.filter(({ weight }) => weight > 0).map(({ name }) => name);
  return (
    <>
      <MessageText lines={reviewed.lines} marked={marked ?? []} truncated={truncated} />
      <div class="labels">
        <span class="muted">Predicted</span>
        {shown
          .filter(({ key }) => !declared.includes(key))
          .map(({ key, label, id, scores }) => (
            <button
              key={id}
              class={warnings.test(label) ? 'label warning' : 'label'}
              aria-expanded={id === chosen}
              title={`Show what this ${key} label rests on`}
              onClick={() => setChosen(id === chosen ? undefined : id)}
            >
              {!plain.includes(key) && <span class="muted">{inWords(key)}: </span>}
              {plain.includes(key) ? inWords(label) : inWords(label).toLowerCase()}{' '}
              <span class="muted">{formatConfidence(scores[label] ?? 0)}</span>
            </button>
          ))}
        {shown.length < labels.length && (
          <button class="quiet" onClick={() => setShowsAll(true)}>
            {labels.length - shown.length} more
          </button>
        )}
        {labels
          .filter(({ key }) => declared.includes(key))
          .map(({ key, label }) => (
            <span key={key} class="tag">
              Declared {key}: {label}
            </span>
          ))}
      </div>
      {open && <Grounds label={open.label} scores={open.scores} explanation={explanation} />}
    </>
  );
}
