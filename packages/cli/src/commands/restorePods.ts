import { isLowered, isShrunk, Pod, SECOND, Workload } from '@napwake/core';
import { setTimeout as sleep } from 'node:timers/promises';
import { Result } from './outcomes';

const NODES_ANSWER_MS = 20 * SECOND;

/** Returns it once its nodes have grown its pods, or have said why not. */
export async function untilGrown(
  first: Workload,
  read: () => Promise<Workload>,
): Promise<Workload> {
  const deadline = performance.now() + NODES_ANSWER_MS;
  const isAwaited = (pod: Pod) =>
    isShrunk(pod) && !isLowered(pod) && !pod.nodeSays;
  let workload = first;
  while (workload.pods?.some(isAwaited) && performance.now() < deadline) {
    await sleep(200);
    workload = await read();
  }
  return workload;
}

/** Its records stay, so that the controller or another restore goes on. */
export function stillShrunk(
  { pods = [] }: Workload,
  asWritten: Workload,
): Result {
  const [first, ...others] = pods.filter(isShrunk);
  const refusal = asWritten.pods?.find(({ uid }) => uid === first?.uid)?.refusal
    ?.message;
  const problem =
    refusal ?? first?.nodeSays ?? 'its node has not reported the new size';
  return {
    outcome: 'failed',
    message: `The pod ${first?.name} ${others.length > 0 ? `and ${others.length} more still have` : 'still has'} lowered resource requests: ${problem}. Run restore again, or delete the pod: its replacement starts with the full requests.`,
  };
}
