import {
  Fact,
  ManagedWorkload,
  nextWakeStage,
  readManagedWorkload,
  SCALED_OBJECTS,
  WakeScene,
  Workload,
  workloadKey,
} from '@napwake/core';
import { KubeClient } from '../connection/client';
import { describeError, hasStatus } from '../connection/errors';
import { getObject, listAll } from '../reading/list';
import { MANAGED_WORKLOADS } from '../resources/resources';
import { applyWrite } from './workloads';

/** A wake has four writes at most. The rest is for conflicts with the controllers that write just after us. */
const MOST_TURNS = 16;

/** One pod that the cluster will not grow holds up no other. */
const withRefusals = (
  workload: Workload,
  refusals: Map<string, string>,
): Workload => ({
  ...workload,
  pods: workload.pods?.map(pod => {
    const message = refusals.get(pod.uid);
    return message ? { ...pod, refusal: { message, waits: true } } : pod;
  }),
});

/**
 * Makes the writes of a wake where no controller does, until it has none left. `reread` gets the workload as it is now.
 * Returns that, and the name of a ScaledObject that could not be read, if there was one.
 * With `waitsFor`, its operator is using the switch, and it still sleeps.
 */
export async function carryOutWake(
  client: KubeClient,
  first: WakeScene,
  reread: () => Promise<Workload>,
): Promise<{ workload: Workload; unseen?: string; waitsFor?: Fact }> {
  const scene = { ...first, autoscalers: { ...first.autoscalers } };
  let unseen: string | undefined;
  const refusals = new Map<string, string>();
  for (let turn = 1; turn <= MOST_TURNS; turn++) {
    const stage = nextWakeStage(scene);
    if (stage.name === 'switch-in-use')
      return { workload: scene.workload, waitsFor: stage.why };
    if (stage.writes.length === 0) return { workload: scene.workload, unseen };
    if (stage.name === 'up') unseen = stage.unseen;
    for (const write of stage.writes) {
      const reply = await applyWrite(client, scene.workload, write).catch(
        error => {
          if ('keepsTrying' in write && hasStatus(error, 400, 403, 422))
            refusals.set(write.pod.uid, describeError(error));
          else if (!hasStatus(error, 404, 409)) throw error;
        },
      );
      if (!('scaledObject' in write)) continue;
      const object =
        reply ??
        (unseen
          ? undefined
          : await getObject(client, SCALED_OBJECTS, write.scaledObject));
      scene.autoscalers.keda = object ? SCALED_OBJECTS.read(object) : undefined;
    }
    scene.workload = withRefusals(await reread(), refusals);
  }
  throw new Error('something else keeps changing it');
}

/** All that these need, through any number of levels. Without `cluster`, a need in any cluster is looked for in this one. */
export async function dependenciesOf(
  client: KubeClient,
  resources: ManagedWorkload[],
  cluster?: string,
): Promise<ManagedWorkload[]> {
  const known = new Map(resources.map(one => [workloadKey(one.target), one]));
  const given = known.size;
  const listed = new Map<string, Map<string, ManagedWorkload>>();
  async function listIn(namespace: string) {
    const all =
      (await listAll(client, MANAGED_WORKLOADS, readManagedWorkload, {
        namespace,
      })) ?? [];
    return new Map(
      all
        .filter(({ status }) => status.phase)
        .map(one => [workloadKey(one.target), one]),
    );
  }
  for (const { status } of known.values())
    for (const need of status.needs ?? []) {
      const key = workloadKey(need);
      if ((cluster ?? need.cluster) !== need.cluster || known.has(key))
        continue;
      if (!listed.has(need.namespace))
        listed.set(need.namespace, await listIn(need.namespace));
      const found = listed.get(need.namespace)?.get(key);
      if (found) known.set(key, found);
    }
  return [...known.values()].slice(given);
}
