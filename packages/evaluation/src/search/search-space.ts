/** Numbers between two bounds. With `log`, each factor of ten gets the same attention. */
export interface Range {
  readonly least: number;
  readonly most: number;
  readonly log?: boolean;
  readonly integer?: boolean;
}

/** Values in no order. They must survive JSON. */
export interface Choices {
  readonly choices: readonly unknown[];
}

/** What to try for each setting. */
export type SearchSpace = Readonly<Record<string, Range | Choices>>;

/** A value for each setting of a space. */
export type Candidate = Readonly<Record<string, unknown>>;

/** Six values to each factor of ten. A score cannot tell closer ones apart, so trying them would waste trials. */
const logStep = Math.LN10 / 6;

/** Widened by half a step for whole numbers, so that the two ends are as likely as their neighbours. */
function scaleOf({ least, most, log, integer }: Range): { start: number; span: number } {
  const margin = integer ? 0.499 : 0;
  const [start, end] = [least - margin, most + margin].map((bound) => (log ? Math.log(bound) : bound));
  return { start, span: end - start };
}

/** The candidate at a point of the unit cube, which has one axis for each setting. */
export function candidateAt(space: SearchSpace, point: readonly number[]): Candidate {
  return Object.fromEntries(
    Object.entries(space).map(([name, axis], index) => {
      const share = Math.min(Math.max(point[index], 0), 1 - 1e-9);
      if ('choices' in axis) {
        return [name, axis.choices[Math.floor(share * axis.choices.length)]];
      }
      const { start, span } = scaleOf(axis);
      const place = start + share * span;
      const value = axis.log ? Math.exp(Math.round(place / logStep) * logStep) : place;
      const rounded = axis.integer ? Math.round(value) : Number(value.toPrecision(2));
      return [name, Math.min(Math.max(rounded, axis.least), axis.most)];
    }),
  );
}

/** Where a candidate lies in the unit cube. A value with no place on its axis, such as a default of `auto`, is put midway. */
export function pointOf(space: SearchSpace, candidate: Candidate): number[] {
  return Object.entries(space).map(([name, axis]) => {
    if ('choices' in axis) {
      const wanted = JSON.stringify(candidate[name]);
      return (axis.choices.findIndex((choice) => JSON.stringify(choice) === wanted) + 0.5) / axis.choices.length;
    }
    const { start, span } = scaleOf(axis);
    const value = Number(candidate[name]);
    const share = ((axis.log ? Math.log(value) : value) - start) / span;
    return Number.isFinite(share) ? share : 0.5;
  });
}
