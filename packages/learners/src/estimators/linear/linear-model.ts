import { addProduct } from '../../vectors/dense-layer.js';
import type { SparseVector } from '../../vectors/sparse-vector.js';
import { probabilitiesOf } from '../outputs.js';

/** A layer and a bias for each of its outputs. */
export type LinearLayer = { readonly weights: Float32Array; readonly biases: Float32Array };

export interface LinearState {
  readonly parameters: null;
  readonly arrays: LinearLayer;
}

export function linearOutputs({ weights, biases }: LinearLayer, vector: SparseVector): Float64Array {
  const outputs = new Float64Array(biases);
  addProduct(vector, weights, outputs);
  return outputs;
}

export function openLinear({ arrays }: LinearState): (vector: SparseVector) => number[] {
  return (vector) => probabilitiesOf(linearOutputs(arrays, vector));
}
