import {
  assess,
  autoscalersOf,
  cpuReading,
  decide,
  DependencyGraph,
  encodeRequest,
  needsSignals,
  neighboursOf,
  newManagedWorkload,
  readManagedWorkload,
  readWorkload,
  settingsOf,
  standingOf,
  ToolIndex,
  withReadings,
} from '@napwake/core';
import { HOUR, MINUTE } from '../harness/waiting';
/** A Monday. */
const START = Date.parse('2030-01-07T00:00:00Z');

const MOST_WRITES = 200;
const PAUSED_FROM = 'napwake.dev/paused-from';

/** One workload and its ManagedWorkload. */
class Service {
  #parsed;
  generation = 1;
  version = 1;
  owner = undefined;
  resource = undefined;
  signals = undefined;
  isBusy = false;
  labels = { 'napwake.dev/managed': 'true' };

  constructor(name, replicas, settings) {
    Object.assign(this, { name, replicas, annotations: {} });
    Object.entries(settings).forEach(([key, value]) => this.set(key, value));
  }

  set(setting, value) {
    if (value === undefined) delete this.annotations[`napwake.dev/${setting}`];
    else this.annotations[`napwake.dev/${setting}`] = value;
    this.generation++;
  }

  /** With no `owner`, as through the scale subresource. */
  scale(replicas, owner = undefined) {
    if (replicas !== this.replicas)
      Object.assign(this, { replicas, owner, generation: this.generation + 1 });
  }

  deploy() {
    this.version++;
    this.generation++;
  }

  get status() {
    return this.resource?.status ?? {};
  }

  get record() {
    return this.annotations[PAUSED_FROM];
  }

  /** Parsing is most of the cost of a step, so it is done only after a change. */
  read() {
    const inputs = [
      this.generation,
      this.labels['napwake.dev/managed'],
      this.resource,
      this.resource?.status,
      ...Object.values(this.resource?.metadata.annotations ?? {}),
    ];
    const isSame =
      inputs.length === this.#parsed?.inputs.length &&
      inputs.every((input, index) => input === this.#parsed.inputs[index]);
    if (!isSame) {
      const objects = this.#parse();
      this.#parsed = {
        inputs,
        ...objects,
        settings: settingsOf({
          ...objects,
          claims: [],
          policies: [],
          defaults: {},
        }),
      };
    }
    return this.#parsed;
  }

  #parse() {
    const { name, labels, annotations, generation, replicas, owner } = this;
    const managedFields = owner
      ? [{ manager: owner, fieldsV1: { 'f:spec': { 'f:replicas': {} } } }]
      : [];
    const template = {
      spec: {
        containers: [
          {
            name: 'main',
            image: `app:${this.version}`,
            resources: { requests: { cpu: 1 } },
          },
        ],
      },
    };
    const workload = readWorkload('Deployment', {
      metadata: {
        name,
        uid: name,
        labels,
        annotations,
        generation,
        managedFields,
      },
      spec: { replicas, template },
      status: { readyReplicas: replicas },
    });
    return {
      workload,
      resource: this.resource && readManagedWorkload(this.resource),
    };
  }
}

/** Simulated: a cluster in memory around the real `decide`, fast enough to run weeks. */
export class World {
  now = START;
  services = [];
  metricsWork = true;
  emergencyStop = false;
  /** Called before each scale that Napwake makes. */
  onScale = (_service, _replicas, _observation) => {};
  #index = new ToolIndex();
  #graph = new DependencyGraph([]);

  constructor(longestGap = 5 * MINUTE) {
    this.longestGap = longestGap;
  }

  add(name, replicas, settings = {}) {
    const service = new Service(name, replicas, settings);
    this.services.push(service);
    const nodes = this.services.map(other => ({
      ...other.read().workload,
      cluster: 'c',
      claims: [],
      dependsOn: this.#observe(other).settings.values['depends-on'],
    }));
    this.#graph = new DependencyGraph(nodes);
    return service;
  }

  ask(service, kind, wakeFor = undefined) {
    this.now++;
    if (service.resource)
      service.resource.metadata.annotations[`napwake.dev/${kind}-requested`] =
        encodeRequest({ at: this.now, by: 'someone', for: wakeFor });
  }

  restart() {
    for (const service of this.services) service.signals = undefined;
  }

  /** Time passes, the signals are read, and the controller does all that it has to. */
  step(milliseconds) {
    this.now += milliseconds;
    for (const service of this.services) {
      const { workload, settings, signals } = this.#observe(service);
      const pods = Array(workload.replicas).fill({
        labels: {},
        containers: [{ name: 'main', cpu: service.isBusy ? 0.5 : 0.01 }],
      });
      const cpu = this.metricsWork
        ? cpuReading(workload, pods, settings.values['cpu-threshold'])
        : { kind: 'unreadable', why: 'No metrics.' };
      service.signals = needsSignals(workload, settings)
        ? withReadings(
            signals(),
            workload.replicas > 0 ? [cpu] : [],
            this.now,
            this.longestGap,
          )
        : undefined;
    }
    this.settle();
  }

  /** With `killAfter`, the controller dies after that many writes. */
  settle(killAfter = Infinity) {
    let writes = 0;
    for (let before = -1; writes > before;) {
      before = writes;
      for (const service of this.services) {
        const observation = this.#observe(service);
        for (const action of decide(observation, this.now).actions) {
          if (writes++ >= killAfter) return this.restart();
          this.#perform(service, action, observation);
        }
      }
      if (writes > MOST_WRITES)
        throw new Error(
          `The controller does not come to rest: ${JSON.stringify(this.services)}`,
        );
    }
    return undefined;
  }

  #observe(service) {
    const { workload, resource, settings } = service.read();
    const subject = { cluster: 'c', workload, index: this.#index };
    const lookup = ({ name }) =>
      this.services.find(other => other.name === name).read();
    let neighbours;
    return {
      workload,
      resource,
      otherResources: [],
      crdInstalled: true,
      fresh: true,
      policies: [],
      emergencyStop: this.emergencyStop,
      standing: standingOf({
        workload,
        resource,
        claims: [],
        catalog: { state: 'settled' },
      }),
      settings,
      signals: () => (service.signals ??= { watchedSince: this.now }),
      neighbours: () =>
        (neighbours ??= neighboursOf(
          { ...workload, cluster: 'c' },
          this.#graph,
          lookup,
        )),
      autoscalers: () => autoscalersOf(subject),
      gitops: () => assess(subject),
      evidence: () => undefined,
      routing: () => undefined,
      fixUrl: () => 'the tab',
      manualUrl: () => 'the manual',
      retryAfter: HOUR,
      holdFor: HOUR,
      dependencyWait: 2 * MINUTE,
    };
  }

  #perform(service, action, observation) {
    if (action.type === 'scale') {
      this.onScale(service, action.replicas, observation);
      service.scale(action.replicas);
    } else if (action.type === 'annotate') {
      service.set('paused-from', action.replicas?.toString());
    } else if (action.type === 'create-resource') {
      service.resource = newManagedWorkload(observation.workload, service.name);
      service.resource.metadata.annotations = {};
    } else if (action.type === 'write-status') {
      service.resource.status = JSON.parse(JSON.stringify(action.status));
    } else if (action.type === 'delete-resource') {
      service.resource = undefined;
    }
  }
}
