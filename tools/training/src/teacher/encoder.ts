import type { TensorFlow } from '@threadsense/vasttext-tfjs';
import type { Weights } from './pretrained-files.js';

export type Tensor = ReturnType<TensorFlow['tensor']>;

const [heads, headWidth] = [12, 32];
export const encoderWidth = heads * headWidth;

/** The embeddings and the lowest layer stay as they are, which saves time. */
const isTrained = (name: string): boolean => /^encoder\.layer\.[1-9]/.test(name);

/** A BERT encoder (Devlin and others, 2019) of MiniLM's width, whose upper layers are TensorFlow variables. */
export class Encoder {
  private readonly tensors = new Map<string, Tensor>();

  constructor(
    private readonly tf: TensorFlow,
    pretrained: ReadonlyMap<string, Weights>,
  ) {
    pretrained.forEach(({ values, shape }, name) => {
      const stored = tf.tensor(values, shape);
      const tensor = name.startsWith('encoder') ? stored.transpose() : stored;
      this.tensors.set(name, isTrained(name) ? tf.variable(tensor) : tensor);
    });
  }

  /** For each text, given as word pieces, the mean of its pieces' vectors. */
  encode(texts: readonly (readonly number[])[]): Tensor {
    const { tf } = this;
    const length = Math.max(...texts.map((pieces) => pieces.length));
    const padded = texts.map((pieces) => Array.from({ length }, (_, at) => pieces[at] ?? 0));
    const ids = tf.tensor(padded, undefined, 'int32');
    const present = ids.greater(0).cast('float32');
    const padding = present.sub(1).mul(1e4).reshape([-1, 1, 1, length]);
    const [words, positions, types] = ['word', 'position', 'token_type'].map((kind) =>
      this.tensor(`embeddings.${kind}_embeddings.weight`),
    );
    const embedded = words.gather(ids).add(positions.slice(0, length)).add(types.slice(0, 1));
    let states = this.normalise(embedded.reshape([-1, encoderWidth]), 'embeddings');
    for (let layer = 0; this.tensors.has(`encoder.layer.${layer}.output.dense.bias`); layer++) {
      const name = `encoder.layer.${layer}`;
      states = this.addTo(states, this.attend(states, padding, `${name}.attention.self`), `${name}.attention.output`);
      states = this.addTo(states, this.gelu(this.dense(states, `${name}.intermediate.dense`)), `${name}.output`);
    }
    const shares = present.div(present.sum(1, true)).expandDims(2);
    return states.reshape([-1, length, encoderWidth]).mul(shares).sum(1);
  }

  private attend(states: Tensor, padding: Tensor, name: string): Tensor {
    const headsFirst = [0, 2, 1, 3];
    const [queries, keys, values] = ['query', 'key', 'value'].map((part) =>
      this.dense(states, `${name}.${part}`).reshape([padding.shape[0], -1, heads, headWidth]).transpose(headsFirst),
    );
    const attention = queries.matMul(keys, false, true).div(Math.sqrt(headWidth)).add(padding).softmax();
    return attention.matMul(values).transpose(headsFirst).reshape([-1, encoderWidth]);
  }

  /** The residual connection that ends each half of a layer. */
  private addTo(states: Tensor, update: Tensor, name: string): Tensor {
    return this.normalise(this.dense(update, `${name}.dense`).add(states), name);
  }

  private dense(inputs: Tensor, name: string): Tensor {
    return inputs.matMul(this.tensor(`${name}.weight`)).add(this.tensor(`${name}.bias`));
  }

  private normalise(states: Tensor, name: string): Tensor {
    const centred = states.sub(states.mean(-1, true));
    const standard = centred.mul(centred.square().mean(-1, true).add(1e-12).rsqrt());
    return standard.mul(this.tensor(`${name}.LayerNorm.weight`)).add(this.tensor(`${name}.LayerNorm.bias`));
  }

  private gelu(inputs: Tensor): Tensor {
    return inputs.mul(this.tf.erf(inputs.mul(Math.SQRT1_2)).add(1).mul(0.5));
  }

  private tensor(name: string): Tensor {
    const tensor = this.tensors.get(name);
    if (!tensor) {
      throw new Error(`The pretrained encoder has no tensor ${name}.`);
    }
    return tensor;
  }
}
