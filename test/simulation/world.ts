import {
  annotationsToAsk,
  builtInTools,
  cpuReading,
  decide,
  DependencyGraph,
  encodeRequest,
  neighboursOf,
  ObjectIndex,
  observe,
  readsSignals,
  SCALED_OBJECTS,
  stateOf,
  withReadings,
} from '@napwake/core';
import { stored } from '../harness/definitions';
import { wrote } from '../harness/objects';
import { HOUR, MINUTE } from '../harness/waiting';
import { Service, sliceOf } from './service';

/** A Monday. */
const START = Date.parse('2030-01-07T00:00:00Z');
const MOST_WRITES = 200;
const ROUTE_SETTLE = 3000;
const DOORMAN = {
  isInstalled: true,
  slices: [sliceOf({ service: 'napwake-doorman', pods: ['doorman'] })],
};

function scale(service, { replicas }, world, observation) {
  world.onScale(service, replicas, observation);
  service.scale(replicas);
}

const withoutNulls = map =>
  Object.fromEntries(Object.entries(map).filter(([, value]) => value !== null));

function pin(service, { annotations }) {
  service.keda = withoutNulls({ ...service.keda, ...annotations });
  service.pinnedBy = 'napwake';
}

function annotate(service, { annotations }) {
  for (const [key, value] of Object.entries(annotations))
    if (value !== null || key in service.annotations)
      service.set(key.replace('napwake.dev/', ''), value ?? undefined);
}

const annotatePod = (service, { pod, annotation }) =>
  service.changePod(
    pod,
    ({ metadata }) =>
      (metadata.annotations = annotation
        ? { 'napwake.dev/shrunk-from': annotation }
        : {}),
  );

/** Its node makes the resize at once. */
const resize = (service, { pod, sizes }) =>
  service.changePod(pod, ({ spec, status }) => {
    for (const container of [spec.containers[0], status.containerStatuses[0]])
      container.resources = { requests: { cpu: sizes.main.cpu } };
  });

const homeOf = (service, { name }) =>
  service.resource?.metadata.name === name ? 'resource' : 'usersResource';

/** What the API server makes of each action. Owned mode is not simulated. */
const WRITES = {
  down: scale,
  up: scale,
  'pin-down': pin,
  'pin-up': pin,
  unpin: pin,
  record: annotate,
  'erase-record': annotate,
  'record-pod': annotatePod,
  'erase-pod-record': annotatePod,
  'shrink-pod': resize,
  'grow-pod': resize,
  'create-resource': service => (service.resource = service.createResource()),
  'delete-resource': (service, { resource }) =>
    (service[homeOf(service, resource)] = undefined),
  'write-status'(service, { resource, status }) {
    if (status.lastChange?.id !== resource.status.lastChange?.id)
      service.events.push(...status.lastChange.events);
    service[homeOf(service, resource)].status = stored(status);
  },
  emit: (service, { event }) => service.events.push(event),
  route(service, { resource, entrance, wake, since }) {
    const mark = {
      ...resource.target,
      cluster: 'c',
      resource: resource.name,
      wake,
      since,
    };
    service.route = sliceOf({
      service: entrance.service,
      managedBy: 'napwake.dev',
      annotations: { 'napwake.dev/route': JSON.stringify(mark) },
      ports: entrance.ports.map(name => ({ name, port: 10_000 })),
      pods: entrance.doorman.map(({ pod }) => pod),
    });
  },
  reread(service, { resource }) {
    const observed = { uid: service.name, generation: service.generation };
    service[homeOf(service, resource)].status = {
      ...resource.status,
      observed,
    };
  },
  unroute: service => (service.route = undefined),
};

/** Simulated: a cluster in memory around the real `observe` and `decide`, fast enough to run weeks. */
export class World {
  now = START;
  services = [];
  hasDoorman = false;
  metricsWork = true;
  emergencyStop = false;
  canSeeKeda = true;
  /** Other objects of the cluster, each with its source. */
  objects = [];
  policies = [];
  /** Called before each scale that Napwake makes. */
  onScale = (_service, _replicas, _observation) => {};
  onReconcile = (_service, _stateName) => {};
  #graph = new DependencyGraph([]);

  constructor(longestGap = 5 * MINUTE) {
    this.longestGap = longestGap;
  }

  add(name, replicas, settings = {}, fields = {}) {
    const service = new Service(name, replicas, settings, fields);
    this.services.push(service);
    this.readDependencies();
    return service;
  }

  readDependencies() {
    this.#graph = new DependencyGraph(
      this.services.map(other => {
        const {
          workload,
          settings: { values },
        } = this.observe(other);
        return {
          ...workload,
          cluster: 'c',
          isScheduled: workload.ofKind.isScheduled,
          claims: [],
          dependsOn: values['depends-on'],
        };
      }),
    );
  }

  /** `wish` is how long, or the request's fields. Returns the request's value. */
  ask(service, kind, wish = undefined) {
    this.now++;
    if (!service.inCharge) return undefined;
    const value = encodeRequest({
      at: this.now,
      by: 'someone',
      ...(typeof wish === 'string' ? { for: wish } : wish),
    });
    const { metadata } = service.inCharge;
    metadata.annotations = withoutNulls({
      ...metadata.annotations,
      ...annotationsToAsk(service.read().resources[0], kind, value),
    });
    return value;
  }

  restart() {
    for (const service of this.services) service.signals = undefined;
  }

  /** Time passes, and the signals are read. */
  advance(milliseconds) {
    this.now += milliseconds;
    for (const service of this.services) {
      const { workload, settings, signals } = this.observe(service);
      const pods = Array(
        service.lacksMetrics ? 0 : workload.readyReplicas,
      ).fill({
        labels: {},
        containers: [{ name: 'main', cpu: service.isBusy ? 0.5 : 0.01 }],
      });
      const cpu = this.metricsWork
        ? cpuReading(workload, pods, settings.values['cpu-threshold']).reading
        : { kind: 'unreadable', why: 'No metrics.' };
      const readings = [
        ...(workload.replicas > 0 ? [cpu] : []),
        ...(service.hasQueue
          ? [{ kind: 'active', by: 'its queue', wakes: true }]
          : []),
      ];
      const before = signals();
      service.signals =
        service.inCharge && readsSignals(workload, settings)
          ? withReadings(before, readings, this.now, this.longestGap)
          : undefined;
    }
  }

  /** The same, and the controller does all that it has to. */
  step(milliseconds) {
    this.advance(milliseconds);
    this.settle();
  }

  /** Time that Napwake watches go by. */
  pass(milliseconds) {
    for (let left = milliseconds; left > 0; left -= MINUTE)
      this.step(Math.min(left, MINUTE));
  }

  /** With `killAfter`, the controller dies after that many writes. */
  settle(killAfter = Infinity) {
    let writes = 0;
    for (let isAtRest = false; !isAtRest;) {
      const before = writes;
      let next = Infinity;
      for (const service of this.services) {
        const observation = this.observe(service);
        this.onReconcile(service, this.stateOf(service, observation));
        const { actions, requeueAt = Infinity } = decide(observation, this.now);
        if (service.status.phase === 'Pausing')
          next = Math.min(next, requeueAt);
        for (const action of actions) {
          if (writes++ >= killAfter) return this.restart();
          this.perform(service, action, observation);
        }
      }
      if (writes > MOST_WRITES)
        throw new Error(
          `The controller does not come to rest: ${JSON.stringify(this.services)}`,
        );
      // A pause that waits for the proxies to learn of its route is not at rest.
      const waitsForRoute =
        writes === before && next <= this.now + ROUTE_SETTLE;
      if (waitsForRoute) this.now = next;
      isAtRest = writes === before && !waitsForRoute;
    }
    return undefined;
  }

  perform(service, action, observation = this.observe(service)) {
    if (!Object.hasOwn(WRITES, action.type) || action.owned)
      throw new Error(
        `The simulation does not know the action ${action.type}.`,
      );
    WRITES[action.type](service, action, this, observation);
  }

  stateOf(service, observation = this.observe(service)) {
    return stateOf({
      ...observation,
      now: this.now,
      status: observation.resource?.status ?? {},
    }).name;
  }

  observe(service) {
    const { workload, resources, pods } = service.read();
    // A route is owned by its ManagedWorkload, and the garbage collector takes it too.
    if (!resources.some(({ name }) => name === service.route?.mark.resource))
      service.route = undefined;
    const index = new ObjectIndex();
    for (const [source, object] of this.objects)
      index.set('c', source, source.read(object));
    if (!this.canSeeKeda) index.setUnreadable('c', SCALED_OBJECTS, 'no answer');
    if (service.keda) {
      const { name } = service;
      index.set(
        'c',
        SCALED_OBJECTS,
        SCALED_OBJECTS.read({
          metadata: {
            name,
            annotations: service.keda,
            managedFields: [
              wrote(service.pinnedBy, {
                annotations: Object.keys(service.keda),
              }),
            ],
          },
          spec: { scaleTargetRef: { name } },
        }),
      );
    }
    const lookup = ({ name }) => {
      const found = this.services.find(other => other.name === name).read();
      return { workload: found.workload, resource: found.resources[0] };
    };
    return observe(workload, {
      cluster: 'c',
      index,
      tools: builtInTools,
      catalog: { state: 'settled', claimsOn: () => [] },
      network: {
        doorman: () =>
          this.hasDoorman ? DOORMAN : { isInstalled: false, slices: [] },
        servicesSelecting: () => [service.service],
        slicesOf: () => [pods],
        routesOf: () => (service.route ? [service.route] : []),
      },
      defaults: {},
      waits: {
        retryAfter: HOUR,
        holdFor: HOUR,
        dependencies: 2 * MINUTE,
        routeSettle: ROUTE_SETTLE,
      },
      resourcesFor: () => resources,
      namespace: () => undefined,
      policies: () => this.policies,
      health: () => ({
        crdInstalled: true,
        fresh: true,
        emergencyStop: this.emergencyStop,
      }),
      signalsOf: () => (service.signals ??= { watchedSince: this.now }),
      neighboursOf: () =>
        neighboursOf({ ...workload, cluster: 'c' }, this.#graph, lookup),
      fixUrl: () => 'the tab',
      manualUrl: () => 'the manual',
    });
  }
}
