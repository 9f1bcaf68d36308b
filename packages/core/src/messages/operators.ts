import { Sentences } from './voice';

/** What an operator does with its resource, and workloads that stand for others. */
export const OPERATOR_SENTENCES = {} satisfies Sentences;
