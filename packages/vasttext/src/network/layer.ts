import type { Kernel } from '../kernel/kernel.js';

/** The kernel's buffers that one layer works on. The last input is 1, for the bias. */
type LayerBuffers = Record<
  'matrix' | 'energies' | 'input' | 'inputGradient' | 'output' | 'outputGradient',
  Float32Array
>;

/** A fully connected layer, short of its activation. */
export class Layer {
  /** From the input, writes the output. */
  readonly forward: () => void;
  /** From the gradient of the output, writes that of the input. */
  readonly backward: () => void;
  /** Moves the matrix against the gradient of the output. */
  readonly update: (rate: number) => void;

  constructor(kernel: Kernel, buffers: LayerBuffers) {
    const height = buffers.input.length;
    const width = buffers.outputGradient.length;
    const at = (name: keyof LayerBuffers): number => buffers[name].byteOffset;
    const [matrix, energies, input, output] = [at('matrix'), at('energies'), at('input'), at('output')];
    const [inputGradient, gradient] = [at('inputGradient'), at('outputGradient')];
    this.forward = () => kernel.multiply(matrix, height, width, input, output);
    this.backward = () => kernel.multiplyBack(matrix, height - 1, width, gradient, inputGradient);
    this.update = (rate) => kernel.updateMatrix(matrix, height, width, input, gradient, energies, rate);
  }
}
