import { reservedFor } from '../objects/resources';
import { dig, listAt } from '../objects/schema';
import { clip } from '../printing/clip';

/** The little that Napwake keeps of every pod, so that asleep and awake are what the pods show. */
export interface PodState {
  name: string;
  isReady: boolean;
  /** When it was last ready, or else created. */
  unreadySince?: number;
  isPending?: boolean;
  /** Why it is not ready, if more is wrong than that it is still starting. */
  trouble?: string;
  /** It is being deleted, and counts as holding its requests until it is gone. */
  terminating?: {
    deadline: number;
    finalizers: string[];
    cpu: number;
    memory: number;
  };
}

const STARTING = ['ContainerCreating', 'PodInitializing'];

/** In words that stay the same while the kubelet tries again, so that no retry rewrites a status. */
function troubleOfContainer(status: unknown): string | undefined {
  const name = dig(status, 'name');
  const reason = dig(status, 'state', 'waiting', 'reason');
  if (reason === 'ErrImagePull' || reason === 'ImagePullBackOff')
    return `ImagePullBackOff: the image ${dig(status, 'image')} cannot be pulled`;
  const ended =
    dig(status, 'state', 'terminated') ??
    dig(status, 'lastState', 'terminated');
  const code = dig(ended, 'exitCode');
  if (reason === 'CrashLoopBackOff' || (code && dig(status, 'restartCount')))
    return `CrashLoopBackOff: the container ${name} keeps ending${code ? ` with exit code ${code} (${dig(ended, 'reason') ?? 'Error'})` : ''}`;
  if (!reason || STARTING.includes(String(reason))) return undefined;
  const message = dig(status, 'state', 'waiting', 'message');
  return `${reason}${message ? `: ${message}` : ` in the container ${name}`}`;
}

function troubleOf(pod: unknown, scheduled: unknown): string | undefined {
  if (dig(scheduled, 'status') === 'False')
    return `${dig(scheduled, 'reason') ?? 'Unschedulable'}: ${dig(scheduled, 'message') ?? 'no node takes it'}`;
  return ['initContainerStatuses', 'containerStatuses']
    .flatMap(list => listAt(pod, 'status', list))
    .filter(status => !dig(status, 'ready'))
    .map(troubleOfContainer)
    .find(Boolean);
}

/** With no schema, since it reads every change of every pod. */
export function readPodState(pod: unknown): PodState {
  const metadata = (field: string) => dig(pod, 'metadata', field);
  const conditionAt = (type: string) =>
    listAt(pod, 'status', 'conditions').find(one => dig(one, 'type') === type);
  const name = String(metadata('name'));
  if (metadata('deletionTimestamp')) {
    const { cpu = 0, memory = 0 } = reservedFor(dig(pod, 'spec'));
    const terminating = {
      deadline: Date.parse(String(metadata('deletionTimestamp'))),
      finalizers: listAt(pod, 'metadata', 'finalizers').map(String),
      cpu,
      memory,
    };
    return { name, isReady: false, terminating };
  }
  const ready = conditionAt('Ready');
  if (dig(ready, 'status') === 'True') return { name, isReady: true };
  const trouble = troubleOf(pod, conditionAt('PodScheduled'));
  return {
    name,
    isReady: false,
    unreadySince:
      Date.parse(
        String(
          dig(ready, 'lastTransitionTime') ?? metadata('creationTimestamp'),
        ),
      ) || undefined,
    isPending: dig(pod, 'status', 'phase') === 'Pending',
    trouble: trouble && clip(trouble.replace(/\.$/, ''), 500),
  };
}

/** Its containers have ended for good. */
export const hasPodFinished = (pod: unknown) =>
  ['Succeeded', 'Failed'].includes(String(dig(pod, 'status', 'phase')));

/** One that hangs in Terminating counts in any phase, since it still has its name and its volumes. */
export const isPodPresent = (pod: unknown) =>
  !hasPodFinished(pod) || Boolean(dig(pod, 'metadata', 'deletionTimestamp'));
