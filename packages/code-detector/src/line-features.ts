import type { LineInContext } from './line-contexts.js';
import { startLineKernel, tableRows } from './line-kernel.js';

/** A line as rows of the model's table. One instance serves line after line. */
export class LineFeatures {
  static readonly tableRows = tableRows;

  /** First the features of single pieces, which are pooled, and from `pooled` on those of the line as a whole. */
  readonly rows: Int32Array;
  pooled = 0;
  count = 0;
  /** Reads a line in place of the one before. */
  readonly read: (line: LineInContext) => void;

  constructor({ kernel, buffers: { text, rows } } = startLineKernel()) {
    const bytes = Buffer.from(text.buffer, text.byteOffset, text.byteLength);
    const [textAt, rowsAt] = [text.byteOffset, rows.byteOffset];
    this.rows = rows;
    this.read = ({ line, paragraphLines, echoes }) => {
      const length = bytes.write(line.content, 'utf16le') / 2;
      this.count = kernel.findFeatures(textAt, length, paragraphLines, echoes, rowsAt);
      this.pooled = kernel.pooledFeatures();
    };
  }
}
