import {
  dig,
  listAt,
  metadataSchema,
  PodIdentity,
  readNamespace,
} from '@napwake/core';
import { KubeClient, NAMESPACES, pathOf, PODS } from '@napwake/kube';

/** A burst of callers costs one request, and an address does not pass to another pod so soon. */
export const REMEMBERED_MS = 1000;

/** A pod on its node's network shares that address, and one that has ended has given its own up. */
const holdsItsAddress = (pod: unknown) =>
  !dig(pod, 'spec', 'hostNetwork') &&
  !['Succeeded', 'Failed'].includes(String(dig(pod, 'status', 'phase')));

const portNamesOf = (pod: unknown, number: number) =>
  listAt(pod, 'spec', 'containers')
    .flatMap(container => listAt(container, 'ports'))
    .filter(
      port =>
        dig(port, 'containerPort') === number &&
        dig(port, 'protocol') === 'TCP',
    )
    .map(port => String(dig(port, 'name') ?? ''));

/** Asks the API server what a NetworkPolicy would know a pod by. Each method rejects if that cannot be known. */
export class Identities {
  readonly #answers = new Map<string, Promise<unknown>>();

  constructor(private readonly client: Pick<KubeClient, 'request'>) {}

  /** `undefined` for an address that is no pod's. */
  async at(address: string): Promise<PodIdentity | undefined> {
    const list = await this.#read(pathOf(PODS), {
      fieldSelector: `status.podIP=${address}`,
      // From the API server's cache, which spares etcd a read of every pod.
      resourceVersion: '0',
    });
    const [pod, other] = listAt(list, 'items').filter(holdsItsAddress);
    if (other) throw new Error(`more than one pod has the address ${address}`);
    return pod ? this.#identityOf(pod) : undefined;
  }

  async named(namespace: string, name: string, number: number) {
    const pod = await this.#read(pathOf(PODS, { namespace, name }));
    return {
      pod: await this.#identityOf(pod),
      port: { number, names: portNamesOf(pod, number) },
    };
  }

  async labelsOfNamespace(name: string) {
    return readNamespace(await this.#read(pathOf(NAMESPACES, { name }))).labels;
  }

  async #identityOf(pod: unknown): Promise<PodIdentity> {
    const { namespace, labels } = metadataSchema.parse(dig(pod, 'metadata'));
    const namespaceLabels = await this.labelsOfNamespace(namespace);
    return { namespace, namespaceLabels, labels };
  }

  #read(path: string, query?: Record<string, string>): Promise<unknown> {
    const key = JSON.stringify([path, query]);
    let answer = this.#answers.get(key);
    if (!answer) {
      answer = this.client
        .request({ path, query })
        .finally(() =>
          setTimeout(() => this.#answers.delete(key), REMEMBERED_MS).unref(),
        );
      this.#answers.set(key, answer);
    }
    return answer;
  }
}
