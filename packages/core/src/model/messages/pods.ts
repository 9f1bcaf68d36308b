import { Fact } from './fact';
import { counted, Sentences, Texts, Why } from './voice';

type Count = { pods: number };

/** Where the pods show something other than their count says. */
export const POD_SENTENCES = {
  'pods-stopping': ({ pods, next }: Count & { next: Fact }, { say }) =>
    `falling asleep: ${counted(pods, 'pod')} ${pods === 1 ? 'has' : 'have'} not stopped yet. After that: ${say(next)}`,
  'pods-stay': ({ pods, why }: Count & Why, { say }) =>
    `Napwake has paused it, but ${counted(pods, 'pod')} still ${why.code === 'pod-terminating' ? 'exist' : 'run'}${pods === 1 ? 's' : ''}, so nothing is saved for ${pods === 1 ? 'it' : 'them'}. ${say(why)}`,
  'not-asleep-yet': ({ why }: Why, { say }) => `not asleep yet. ${say(why)}`,
  'pod-terminating': ({
    pod,
    finalizers,
  }: {
    pod: string;
    finalizers: string[];
  }) =>
    `The pod ${pod} is still Terminating. ${finalizers.length > 0 ? `It waits for the finalizer ${finalizers.join(' and ')}` : 'Its node has not confirmed that its containers have stopped'}.`,
  'blocked-by-unready': ({ pod }: Texts<'pod'>) =>
    `The pod ${pod} is not ready, and a StatefulSet with the policy OrderedReady removes no pod while an earlier one is not ready. Repair or delete the pods that are not ready.`,
  'pods-not-removed': () =>
    'Its controller or operator has not removed the pods.',
  'job-runs-on': ({ next }: { next: Fact }, { say }) =>
    `suspended, and a Job that it started still runs. It ${say(next)}`,

  'pods-unready': (
    { ready, pods, why }: Count & { ready: number; why?: Fact },
    { say },
  ) =>
    `${ready > 0 ? `Only ${ready} of its ${pods} pods ${ready === 1 ? 'is' : 'are'} ready` : 'Its pods have not started'}.${why ? ` ${say(why)}` : ''}`,
  'operator-not-ready': () =>
    'Its pods are ready, but its operator does not report it as ready.',
  'pod-trouble': ({ trouble }: Texts<'trouble'>) =>
    `Kubernetes reports ${trouble}.`,
  'pods-pending': () => 'They are still Pending.',
  'probes-fail': () =>
    'Their containers run, but do not pass the readiness checks.',
  'no-pod-made': () => 'No pod has been created for it.',
  'refused-by-cluster': ({ problem }: Texts<'problem'>) =>
    `The cluster refuses its pods: ${problem}`,
  'not-ready': ({ why }: Why, { say }) => `not ready. ${say(why)}`,
  'still-starting': ({ why }: Why, { say }) => `waking. ${say(why)}`,
  'failed-to-wake': ({ why }: Why, { say }) => `failed to wake. ${say(why)}`,
  'wake-timed-out': ({ why }: Why, { say }) =>
    `Its replicas were restored ten minutes ago, and it is not ready. ${say(why)}`,
  'reading-incomplete': () =>
    'Napwake is waiting for usage metrics from all of its pods.',
} satisfies Sentences;
