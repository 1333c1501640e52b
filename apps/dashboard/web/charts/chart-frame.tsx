import { formulaStart } from '@threadsense/messages';
import Papa from 'papaparse';
import type { ComponentChildren, VNode } from 'preact';
import { Icon } from '../parts/icon.js';
import { Predicted } from '../parts/states.js';
import { useSession } from '../state/session.js';

interface FrameProps {
  readonly title: string;
  readonly definition: string;
  readonly predicted?: boolean;
  /** How much data it rests on. */
  readonly basis: string;
  /** The rows to export, the header first. */
  readonly csv: () => (string | number)[][];
  readonly actions?: ComponentChildren;
  readonly wide?: boolean;
  readonly children: ComponentChildren;
}

/** The frame of every chart: its definition, what it rests on, and its data as CSV. */
export function ChartFrame({ title, definition, predicted, basis, csv, actions, wide, children }: FrameProps): VNode {
  const { scope } = useSession();
  const download = (): void => {
    // Names come from users, and a spreadsheet would run one that starts like a formula.
    const text = Papa.unparse(csv(), {
      escapeFormulae: formulaStart,
      quotes: (cell) => /[;\t]/.test(cell),
    });
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([`${text}\r\n`], { type: 'text/csv' }));
    link.download = `${`${scope.project} ${title} ${scope.from} ${scope.to}`.toLowerCase().replace(/[^\p{L}\d]+/gu, '-')}.csv`;
    link.click();
    URL.revokeObjectURL(link.href);
  };
  return (
    <section class={wide ? 'card chart wide' : 'card chart'} aria-label={title}>
      <div class="card-head">
        <h3>{title}</h3>
        {predicted && <Predicted />}
        <div class="actions">
          {actions}
          <button class="quiet" onClick={download} aria-label={`Export ${title} as CSV`}>
            <Icon name="download" /> CSV
          </button>
        </div>
      </div>
      <p class="definition">{definition}</p>
      {children}
      <p class="basis">{basis}</p>
    </section>
  );
}
