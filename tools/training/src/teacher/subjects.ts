import { labelSets } from '@threadsense/messages';

/** The labels that the teacher learns for each annotator. The sentiments share a softmax, the others are sigmoids. */
export const subjects = { sentiment: labelSets.sentiment, emotion: labelSets.emotion, toxicity: ['toxic'] } as const;

export type Subject = keyof typeof subjects;

/** The teacher's outputs, in order. */
export const teacherLabels: readonly string[] = Object.values(subjects).flat();
