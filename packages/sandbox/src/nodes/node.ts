import { Sockets } from '@napwake/doorman';
import { setTimeout as sleep } from 'node:timers/promises';
import { Api } from '../cluster/api';
import { Pod, reportRunning } from './kubelet';
import { PodNetwork } from './network';

/** What runs in place of an image. It resolves once it is ready, with the way to stop it. */
export type Program = (pod: {
  name: string;
  namespace: string;
  address: string;
  args: string[];
  sockets: Sockets;
}) => Promise<() => Promise<unknown> | void>;

const NAME = 'sandbox';
/** As a preStop hook does, so that proxies hear of a pod's end before it comes. */
const PRE_STOP_MS = 1000;

/** Simulated: a node on which the images of `programs` really answer. Kubernetes itself makes their EndpointSlices. */
export class Node {
  readonly #running = new Map<
    unknown,
    { started: ReturnType<Program>; isStopping?: boolean }
  >();
  #addresses = 0;

  constructor(
    private readonly api: Api,
    private readonly network: PodNetwork,
    private readonly programs: Record<string, Program>,
    private readonly onError: (error: Error) => void,
  ) {}

  register(): Promise<unknown> {
    return this.api.create({
      apiVersion: 'v1',
      kind: 'Node',
      metadata: { name: NAME },
    });
  }

  runs(pod: Pod): boolean {
    return this.#programOf(pod) !== undefined;
  }

  async runOnce(): Promise<void> {
    const pods = await this.api.list<Pod>({ apiVersion: 'v1', kind: 'Pod' });
    for (const pod of pods) {
      const [program, known] = [
        this.#programOf(pod),
        this.#running.get(pod.metadata.uid),
      ];
      if (program && !known && !pod.spec.nodeName) {
        await this.#start(pod, program);
      } else if (known && !known.isStopping && pod.metadata.deletionTimestamp) {
        known.isStopping = true;
        this.#stop(pod, known.started).catch(this.onError);
      }
    }
  }

  async stopAll(): Promise<void> {
    await Promise.allSettled(
      [...this.#running.values()].map(async ({ started }) => (await started)()),
    );
  }

  #programOf({ spec }: Pod): Program | undefined {
    return this.programs[
      spec.containers[0]?.image.replace(/^.*\/|:.*$/g, '') ?? ''
    ];
  }

  async #start(pod: Pod, program: Program): Promise<void> {
    const { name, namespace = 'default', uid } = pod.metadata;
    await this.api.send(
      'POST',
      `/api/v1/namespaces/${namespace}/pods/${name}/binding`,
      {
        metadata: { name, uid },
        target: { kind: 'Node', name: NAME },
      },
    );
    const number = ++this.#addresses;
    const address = `10.244.${Math.floor(number / 250)}.${(number % 250) + 1}`;
    const started = program({
      name,
      namespace,
      address,
      args: pod.spec.containers[0]?.args ?? [],
      sockets: this.network(address),
    });
    this.#running.set(uid, { started });
    started
      .then(() => reportRunning(this.api, pod, address))
      .catch(this.onError);
  }

  async #stop(pod: Pod, started: ReturnType<Program>): Promise<void> {
    await sleep(PRE_STOP_MS);
    await (
      await started
    )();
    await this.api.delete(pod, {
      gracePeriodSeconds: 0,
      preconditions: { uid: pod.metadata.uid },
    });
    this.#running.delete(pod.metadata.uid);
  }
}
