import { listed, Names, Sentences, Texts } from './voice';

/** One Event for the many workloads of a namespace that Napwake paused or woke together. */
export const CROWD_SENTENCES = {
  'changed-together': ({ reason, ...all }: Names & Texts<'reason'>) =>
    `Napwake ${reason === 'Paused' ? 'paused' : 'woke'} ${all.names.length + all.more} workloads in this namespace: ${listed(all)}. The status of each ManagedWorkload says why.`,
} satisfies Sentences;
