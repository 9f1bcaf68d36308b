import { Sentences } from './voice';

/** For a deploy that took the replica count out of the manifest. */
export const DROP_SENTENCES = {
  'replicas-dropped': ({ from }: { from: number }) =>
    `It dropped from ${from} replicas to 1, because a deploy removed the replica count from its manifest.`,
  'replicas-restored': ({ replicas }: { replicas: number }) =>
    `It was scaled back up from 1 replica to ${replicas}.`,
} satisfies Sentences;
