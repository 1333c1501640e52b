import { createRandom, type Random } from '@threadsense/evaluation';
import type { TensorFlow } from '@threadsense/vasttext-tfjs';
import type { Course, Lesson } from './course.js';
import { encoderWidth, type Encoder, type Tensor } from './encoder.js';

const [learningRate, warmUpSteps] = [1.2e-4, 40];
const piecesPerBatch = 800;
/** Batches differ in size, and each text should count the same. */
const usualBatch = 24;
/** The encoder's vectors are short, and the head would learn too slowly from them as they are. */
const headGain = 3;

/** Texts of about the same length go together, so that little time is spent on padding. */
function batchesOf<Text extends Pick<Lesson, 'pieces'>>(texts: readonly Text[], random: Random): Text[][] {
  const keyed = texts.map((text) => ({ text, key: text.pieces.length + random.integer(4) }));
  const batches: Text[][] = [];
  for (const { text } of keyed.sort((one, other) => one.key - other.key)) {
    const open = batches.at(-1);
    if (open && (open.length + 1) * text.pieces.length <= piecesPerBatch) {
      open.push(text);
    } else {
      batches.push([text]);
    }
  }
  return batches;
}

/** A pretrained encoder with a linear head, fine-tuned for all the labels of a course at once. */
export class Teacher {
  private readonly head: Tensor;
  private readonly biases: Tensor;
  private readonly random = createRandom(1);

  constructor(
    private readonly tf: TensorFlow,
    private readonly encoder: Encoder,
    private readonly course: Pick<Course, 'choices' | 'flags' | 'epochs'>,
  ) {
    const { choices, flags } = course;
    this.head = tf.variable(tf.randomNormal([encoderWidth, choices.length + flags.length], 0, 0.02, 'float32', 1));
    // The labels of the sigmoids start out rare.
    this.biases = tf.variable(tf.tensor([...choices.map(() => 0), ...flags.map(() => -2)]));
  }

  learn(lessons: readonly Lesson[]): void {
    const { tf, random } = this;
    const batches = Array.from({ length: this.course.epochs }, () => random.shuffle(batchesOf(lessons, random))).flat();
    const optimiser = tf.train.adam(learningRate, 0.9, 0.99, 1e-6);
    batches.forEach((batch, step) => {
      const share = Math.min((step + 1) / warmUpSteps, 1.05 * (1 - step / batches.length));
      // TensorFlow.js has no schedule for Adam, nor a setter for its rate.
      Object.assign(optimiser, { learningRate: learningRate * share });
      optimiser.minimize(() => this.loss(batch).asScalar());
    });
  }

  /** For each text, the logits of the course's choices, then of its flags. */
  judge(texts: readonly (readonly number[])[]): number[][] {
    const judged = texts.map((pieces) => ({ pieces, logits: [] as number[] }));
    for (const batch of batchesOf(judged, this.random)) {
      const logits = this.tf.tidy(() => this.logits(batch).arraySync() as number[][]);
      batch.forEach((text, at) => (text.logits = logits[at]));
    }
    return judged.map(({ logits }) => logits);
  }

  private logits(batch: readonly Pick<Lesson, 'pieces'>[]): Tensor {
    const vectors = this.encoder.encode(batch.map(({ pieces }) => pieces));
    return vectors.matMul(this.head).mul(headGain).add(this.biases);
  }

  private loss(batch: readonly Lesson[]): Tensor {
    const { tf } = this;
    const truth = tf.tensor(batch.map(({ targets }) => targets.map((target) => target || 0)));
    const isJudged = tf.tensor(batch.map(({ targets }) => targets.map((target) => Number(!Number.isNaN(target)))));
    const parts = (all: Tensor): Tensor[] => all.split([this.course.choices.length, this.course.flags.length], 1);
    const [[choices, flags], [trueChoices, trueFlags]] = [this.logits(batch), truth].map(parts);
    const losses = [choices.logSoftmax().mul(trueChoices).neg(), flags.softplus().sub(flags.mul(trueFlags))];
    return tf.concat(losses, 1).mul(isJudged).sum().div(usualBatch);
  }
}
