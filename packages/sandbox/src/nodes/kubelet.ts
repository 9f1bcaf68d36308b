import { Api, ApiError, KubeObject } from '../cluster/api';

type Resources = Partial<Record<'requests' | 'limits', Record<string, string>>>;

export type Pod = KubeObject & {
  spec: {
    nodeName?: string;
    containers: {
      name: string;
      image: string;
      args?: string[];
      resources?: Resources;
    }[];
  };
  status?: {
    phase?: string;
    conditions?: { type: string; reason?: string }[];
    containerStatuses?: { name: string; resources?: Resources }[];
  };
};

/** A pod with this annotation stays Pending, as one that cannot start does. */
const NEVER_READY = 'sandbox.napwake.dev/never-ready';

/** A pod with this annotation starts only once a pod that this label selector finds in its namespace runs. */
const NEEDS = 'sandbox.napwake.dev/needs';
/** A pod with this annotation ends as soon as it starts, as a migration's does. */
const COMPLETES = 'sandbox.napwake.dev/completes';

/** On a pod: `deferred` or `infeasible` for a node without room for it to grow, `silent` for one that is down, or `unsupported`. */
export const RESIZE = 'sandbox.napwake.dev/resize';

export async function reportRunning(
  api: Api,
  pod: Pod,
  podIP?: string,
): Promise<void> {
  const now = new Date().toISOString();
  const status = {
    phase: 'Running',
    startTime: now,
    podIP,
    conditions: ['PodScheduled', 'Initialized', 'ContainersReady', 'Ready'].map(
      type => ({ type, status: 'True', lastTransitionTime: now }),
    ),
    containerStatuses: pod.spec.containers.map(
      ({ name, image, resources = {} }) => ({
        name,
        image,
        // A node that cannot resize reports neither.
        ...(pod.metadata.annotations?.[RESIZE] !== 'unsupported' && {
          resources,
          allocatedResources: resources.requests,
        }),
        imageID: '',
        ready: true,
        started: true,
        restartCount: 0,
        state: { running: { startedAt: now } },
      }),
    ),
  };
  await api.patch(
    pod,
    { status },
    { manager: 'kubelet', subresource: 'status' },
  );
}

/** Simulated: reports pending pods as running and ready. No container runs. */
export async function startPendingPods(
  api: Api,
  isLeftAlone: (pod: Pod) => boolean,
): Promise<void> {
  const pods = await api.list<Pod>(
    { apiVersion: 'v1', kind: 'Pod' },
    { fieldSelector: 'status.phase=Pending' },
  );
  for (const pod of pods) {
    const { annotations = {}, namespace } = pod.metadata;
    if (annotations[NEVER_READY] || isLeftAlone(pod)) continue;
    const labelSelector = annotations[NEEDS];
    const needed =
      labelSelector &&
      (await api.list(
        { apiVersion: 'v1', kind: 'Pod', metadata: { namespace } },
        { labelSelector, fieldSelector: 'status.phase=Running' },
      ));
    if (needed && needed.length === 0) continue;
    await (
      annotations[COMPLETES]
        ? api.patch(
            pod,
            { status: { phase: 'Succeeded' } },
            { manager: 'kubelet', subresource: 'status' },
          )
        : reportRunning(api, pod)
    ).catch(error => {
      // One that has gone meanwhile must not hold up the others.
      if (!(error instanceof ApiError && error.status === 404)) throw error;
    });
  }
}
