import { kernelBinary } from '../kernel-binary.js';
import { KernelModule } from './kernel-module.js';

/** The kernel's functions, which the files in assembly/ describe. Buffers are passed as their `byteOffset`. */
export interface Kernel {
  bucketFor(hash: number, size: number): number;
  rowFor(hash: number, pilot: number, size: number): number;
  findRows(
    keys: number,
    size: number,
    pilots: number,
    buckets: number,
    items: number,
    count: number,
    keep: number,
  ): number;
  splitText(text: number, length: number, starts: number, ends: number, hashes: number): number;
  addRows(table: number, width: number, rows: number, count: number, sum: number): void;
  addByteRows(table: number, width: number, rows: number, count: number, sum: number): void;
  updateRows(
    table: number,
    width: number,
    rows: number,
    count: number,
    gradient: number,
    energies: number,
    rate: number,
  ): void;
  multiply(matrix: number, height: number, width: number, input: number, output: number): void;
  multiplyBack(matrix: number, height: number, width: number, gradient: number, result: number): void;
  updateMatrix(
    matrix: number,
    height: number,
    width: number,
    input: number,
    gradient: number,
    energies: number,
    rate: number,
  ): void;
}

export const networkKernel = new KernelModule<Kernel>(kernelBinary);
