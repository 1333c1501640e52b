import type { SparseVector } from './sparse-vector.js';

type Floats = Float32Array | Float64Array;

/*
 * A layer is a table with one row for each input column and `outputs.length` numbers in a row.
 * Outputs are taken two at a time, so that their sums and steps stay in registers.
 */

/** Adds the product of a vector and a layer to `outputs`. */
export function addProduct({ columns, values }: SparseVector, layer: Floats, outputs: Float64Array): void {
  const size = outputs.length;
  for (let output = 0; output < size - 1; output += 2) {
    let first = 0;
    let second = 0;
    for (let entry = 0; entry < columns.length; entry++) {
      const cell = columns[entry] * size + output;
      first += values[entry] * layer[cell];
      second += values[entry] * layer[cell + 1];
    }
    outputs[output] += first;
    outputs[output + 1] += second;
  }
  if (size % 2 === 1) {
    let last = 0;
    for (let entry = 0; entry < columns.length; entry++) {
      last += values[entry] * layer[columns[entry] * size + size - 1];
    }
    outputs[size - 1] += last;
  }
}

/** Adds the outer product of a vector and `steps` to a layer. */
export function addOuterProduct({ columns, values }: SparseVector, steps: Float64Array, layer: Floats): void {
  const size = steps.length;
  for (let output = 0; output < size - 1; output += 2) {
    const first = steps[output];
    const second = steps[output + 1];
    for (let entry = 0; entry < columns.length; entry++) {
      const cell = columns[entry] * size + output;
      const value = values[entry];
      layer[cell] += value * first;
      layer[cell + 1] += value * second;
    }
  }
  if (size % 2 === 1) {
    const last = steps[size - 1];
    for (let entry = 0; entry < columns.length; entry++) {
      layer[columns[entry] * size + size - 1] += values[entry] * last;
    }
  }
}

export function dot(left: Float64Array, right: Float64Array): number {
  let total = 0;
  for (let index = 0; index < left.length; index++) {
    total += left[index] * right[index];
  }
  return total;
}

/** Adds a multiple of `source` to `target`. */
export function addScaled(target: Float64Array, source: Float64Array, factor: number): void {
  for (let index = 0; index < target.length; index++) {
    target[index] += factor * source[index];
  }
}
