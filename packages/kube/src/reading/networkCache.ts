import {
  DOORMAN,
  EndpointSlice,
  Namespace,
  Network,
  NetworkPolicies,
  NetworkPolicy,
  readEndpointSlice,
  readNamespace,
  readNetworkPolicy,
  readService,
  Service,
  Workload,
  workloadKey,
  WorkloadRef,
} from '@napwake/core';
import { DoormanPorts } from '../resources/doormanPorts';
import { ENDPOINT_SLICES, NAMESPACES, SERVICES } from '../resources/resources';
import { Groups } from './groups';
import { Informer, Watch } from './informer';
import {
  isInBlock,
  NETWORK_POLICIES,
  NetworkPolicyIndex,
} from './networkPolicies';
import { objectKey } from './store';

export interface NetworkCacheOptions {
  doormanNamespace: string;
  namespaces: string[] | undefined;
  watch: Watch;
  onService(namespace: string): void;
  /** The pods behind a Service changed. */
  onPods(service: Service): void;
  onRoute(workload: WorkloadRef): void;
  onDoorman(): void;
}

const routedWorkload = ({ namespace, mark }: EndpointSlice) =>
  mark && { namespace, kind: mark.kind, name: mark.name };

/** Services, EndpointSlices and NetworkPolicies. Without the right to read the first two, the cluster has no doorman. */
export class NetworkCache implements Network {
  readonly ports = new DoormanPorts(namespace =>
    this.options.onService(namespace),
  );
  readonly services: Informer<Service>;
  readonly slices: Informer<EndpointSlice>;
  readonly #policies: Informer<NetworkPolicy>;
  readonly #doormanNamespace: Informer<Namespace>;
  readonly #policyIndex = new NetworkPolicyIndex();
  /** A pod that a Service selects has all of its labels, so any one of them finds it. */
  readonly #servicesByLabel = new Groups<Service>(({ namespace, selector }) =>
    Object.entries(selector)
      .map(label => `${namespace}/${label.join('=')}`)
      .at(0),
  );
  readonly #slicesByService = new Groups<EndpointSlice>(
    ({ namespace, service }) => objectKey({ namespace, name: service }),
  );
  readonly #routes = new Groups<EndpointSlice>(slice => {
    const workload = routedWorkload(slice);
    return workload && workloadKey(workload);
  });

  constructor(private readonly options: NetworkCacheOptions) {
    const where = {
      namespaces: options.namespaces && [
        ...options.namespaces,
        options.doormanNamespace,
      ],
    };
    this.services = options.watch(
      SERVICES,
      readService,
      (now, before) => {
        this.#servicesByLabel.replace(before, now);
        if (now) this.ports.avoid(now.strayPorts);
        const service = now ?? before;
        if (service && this.#isDoorman(service)) options.onDoorman();
        else if (service) options.onService(service.namespace);
      },
      where,
    );
    this.slices = options.watch(
      ENDPOINT_SLICES,
      readEndpointSlice,
      (now, before) => this.#sliceChanged(now, before),
      where,
    );
    this.#policies = options.watch(
      NETWORK_POLICIES,
      readNetworkPolicy,
      (now, before) => {
        this.#policyIndex.replace(before, now);
        const namespace = (now ?? before)?.namespace;
        if (namespace === options.doormanNamespace) options.onDoorman();
        else if (namespace) options.onService(namespace);
      },
      where,
    );
    this.#doormanNamespace = options.watch(
      { ...NAMESPACES, onlyNamed: options.doormanNamespace },
      readNamespace,
      () => options.onDoorman(),
    );
  }

  get informers(): Informer<unknown>[] {
    return [...this.#essential, ...this.#forPolicies];
  }

  /** Whether a pause may rely on it. */
  get isSettled(): boolean {
    return (
      this.#isKnown ||
      this.#essential.some(({ state }) => state.kind === 'forbidden')
    );
  }

  doorman() {
    if (!this.#isKnown) return undefined;
    const slices = this.slicesOf({
      namespace: this.options.doormanNamespace,
      name: DOORMAN,
    });
    return {
      isInstalled: this.#service !== undefined,
      slices,
      policies: this.#policiesAround(slices),
      isShared: (port: number) => this.ports.isShared(port),
    };
  }

  servicesSelecting({ namespace, podLabels }: Workload): Service[] {
    return Object.entries(podLabels)
      .flatMap(label =>
        this.#servicesByLabel.get(`${namespace}/${label.join('=')}`),
      )
      .filter(({ selector }) =>
        Object.entries(selector).every(
          ([key, value]) => podLabels[key] === value,
        ),
      )
      .sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  slicesOf(service: { namespace: string; name: string }): EndpointSlice[] {
    return this.#slicesByService.get(objectKey(service));
  }

  routesOf(workload: WorkloadRef): EndpointSlice[] {
    return this.#routes.get(workloadKey(workload));
  }

  get #essential(): Informer<unknown>[] {
    return [this.services, this.slices];
  }

  get #forPolicies(): Informer<unknown>[] {
    return [this.#policies, this.#doormanNamespace];
  }

  /** NetworkPolicies that cannot be read hold nothing up, and are reported as unknown. */
  get #isKnown(): boolean {
    return (
      this.#essential.every(({ isCurrent }) => isCurrent) &&
      this.#forPolicies.every(({ isCurrent, problem }) => isCurrent || problem)
    );
  }

  /** The doorman's own. */
  get #service(): Service | undefined {
    return this.services.store.get({
      namespace: this.options.doormanNamespace,
      name: DOORMAN,
    });
  }

  #policiesAround(slices: EndpointSlice[]): NetworkPolicies {
    const { doormanNamespace: namespace } = this.options;
    const problem = this.#policies.refusedIn.includes(namespace)
      ? `it may not list them in ${namespace}`
      : (this.#policies.problem ?? this.#doormanNamespace.problem);
    if (problem) return { problem };
    const [home] = this.#doormanNamespace.store.all;
    return {
      inNamespace: this.#policyIndex.inNamespace,
      doorman: {
        pod: {
          namespace,
          namespaceLabels: home?.labels ?? {},
          labels: this.#service?.selector ?? {},
        },
        isIn: cidr =>
          slices.some(({ ready }) =>
            ready.some(({ address }) => isInBlock(address, cidr)),
          ),
      },
    };
  }

  #isDoorman({
    namespace,
    name,
  }: {
    namespace: string;
    name: string;
  }): boolean {
    return name === DOORMAN && namespace === this.options.doormanNamespace;
  }

  #sliceChanged(
    now: EndpointSlice | undefined,
    before: EndpointSlice | undefined,
  ): void {
    this.#slicesByService.replace(before, now);
    this.#routes.replace(before, now);
    this.ports.replace(before, now);
    for (const slice of [before, now].filter(one => one !== undefined)) {
      const where = { namespace: slice.namespace, name: slice.service };
      const [workload, service] = [
        routedWorkload(slice),
        this.services.store.get(where),
      ];
      if (workload) this.options.onRoute(workload);
      else if (this.#isDoorman(where)) this.options.onDoorman();
      else if (service && this.#service) this.options.onPods(service);
    }
  }
}
