import {
  asRecorded,
  newManagedWorkload,
  readEndpointSlice,
  readManagedWorkload,
  readPod,
  readPodState,
  readService,
  readWorkload,
  withPods,
} from '@napwake/core';

export const sliceOf = ({
  service,
  managedBy = 'endpointslice-controller.k8s.io',
  annotations = {},
  ports = [],
  pods,
}) =>
  readEndpointSlice({
    metadata: {
      name: `${service}-${managedBy}`,
      labels: {
        'kubernetes.io/service-name': service,
        'endpointslice.kubernetes.io/managed-by': managedBy,
      },
      annotations,
    },
    addressType: 'IPv4',
    ports,
    endpoints: pods.map(name => ({
      addresses: ['10.0.0.1'],
      targetRef: { name },
    })),
  });

/** One workload, with its Service, its ManagedWorkloads and its ScaledObject, as an API server would hold them. */
export class Service {
  #parsed;
  kind = 'Deployment';
  generation = 1;
  version = 1;
  image = 'app';
  podLabels = {};
  createdAt = undefined;
  deletedAt = undefined;
  labels = { 'napwake.dev/managed': 'true' };
  annotations = {};
  /** The entry in managedFields of whoever applied it last. */
  applied = { manager: 'kubectl', operation: 'Apply', fieldsV1: {} };
  resource = undefined;
  usersResource = undefined;
  /** The annotations of its ScaledObject, if it has one. */
  keda = undefined;
  pinnedBy = 'kubectl';
  route =
    undefined; /** Only a service that shrinks has them. Each change makes a new list. */
  pods = undefined;
  events = [];
  signals = undefined;
  isBusy = false;
  hasQueue = false;
  lacksMetrics = false;
  /** With this, no pod gets ready until `start`. */
  startsSlowly = false;
  /** With this, no pod that a scale removes goes until `letPodsGo`. `leftOver` counts those. */
  podsHang = false;
  leftOver = 0;
  /** More of its spec, of its pod template and of its status. */
  spec = {};
  podSpec = {};
  podAnnotations = undefined;
  reported = {};

  constructor(name, replicas, settings, fields) {
    Object.assign(this, { name, replicas, ready: replicas }, fields);
    Object.entries(settings).forEach(([key, value]) => this.set(key, value));
    this.service = readService({
      metadata: { name },
      spec: { selector: { app: name }, ports: [{ port: 80 }] },
    });
  }

  set(setting, value) {
    if (value === undefined) delete this.annotations[`napwake.dev/${setting}`];
    else this.annotations[`napwake.dev/${setting}`] = value;
    this.generation++;
  }

  /** As through the scale subresource, which takes the field from its owner and leaves no name. */
  scale(replicas) {
    if (replicas === this.replicas) return;
    if (this.podsHang) this.leftOver += Math.max(0, this.replicas - replicas);
    this.replicas = replicas;
    this.ready = this.startsSlowly ? Math.min(this.ready, replicas) : replicas;
    this.applied &&= { ...this.applied, fieldsV1: {} };
    this.generation++;
  }

  /** A server-side apply of a manifest that has replicas. */
  apply(manager, replicas, time) {
    this.scale(replicas);
    const fieldsV1 = { 'f:spec': { 'f:replicas': {} } };
    this.applied = {
      manager,
      operation: 'Apply',
      time: new Date(time).toISOString(),
      fieldsV1,
    };
  }

  /** Its pods, each requesting one core. */
  runPods() {
    const resources = { requests: { cpu: '1' } };
    this.pods = Array.from({ length: this.replicas }, (_, index) => ({
      metadata: {
        name: `${this.name}-${index}`,
        uid: String(index),
        annotations: {},
      },
      spec: { containers: [{ name: 'main', resources }] },
      status: {
        conditions: [{ type: 'Ready', status: 'True' }],
        containerStatuses: [{ name: 'main', resources }],
      },
    }));
  }

  changePod({ uid }, change) {
    this.pods = structuredClone(this.pods);
    change(this.pods.find(({ metadata }) => metadata.uid === uid));
  }

  start() {
    this.ready = this.replicas;
  }

  letPodsGo() {
    Object.assign(this, { podsHang: false, leftOver: 0 });
  }

  /** As the cache keeps them. */
  get podStates() {
    const ready = [{ type: 'Ready', status: 'True' }];
    return Array.from({ length: this.replicas + this.leftOver }, (_, index) =>
      readPodState({
        metadata: {
          name: `${this.name}-${index}`,
          ...(index >= this.replicas && {
            deletionTimestamp: '2030-01-01T00:00:00Z',
            finalizers: ['example.com/hold'],
          }),
        },
        status:
          index < this.ready ? { conditions: ready } : { phase: 'Pending' },
      }),
    );
  }

  deploy() {
    this.version++;
    this.generation++;
  }

  createResource(name = this.name) {
    const { metadata, ...rest } = newManagedWorkload(
      { ...this, namespace: 'default' },
      name,
    );
    return { ...rest, metadata: { ...metadata, annotations: {} } };
  }

  get inCharge() {
    return this.usersResource ?? this.resource;
  }

  get status() {
    return this.inCharge?.status ?? {};
  }

  get record() {
    return this.annotations['napwake.dev/paused-from'];
  }

  condition(type) {
    return this.status.conditions?.find(one => one.type === type);
  }

  /** Parsing is most of the cost of a step, so it is done only after a change. */
  read() {
    const resources = [this.usersResource, this.resource].filter(Boolean);
    const inputs = [
      this.generation,
      this.ready,
      this.leftOver,
      this.reported,
      this.applied,
      this.pods,
      this.deletedAt,
      this.labels['napwake.dev/managed'],
      ...resources.flatMap(one => [
        one,
        one.status,
        ...Object.values(one.metadata.annotations),
      ]),
    ];
    const known = this.#parsed?.inputs;
    if (
      inputs.length !== known?.length ||
      inputs.some((input, at) => input !== known[at])
    )
      this.#parsed = {
        inputs,
        workload: asRecorded(
          withPods(
            {
              ...readWorkload(this.kind, this.#manifest()),
              podStates: this.kind === 'CronJob' ? undefined : this.podStates,
            },
            this.pods?.map(readPod),
          ),
          this.status,
        ),
        resources: resources.map(readManagedWorkload),
        pods: sliceOf({
          service: this.name,
          pods: Array(this.ready).fill(`${this.name}-abc-12345`),
        }),
      };
    return this.#parsed;
  }

  #manifest() {
    const { name, labels, annotations, generation, replicas, applied } = this;
    const main = {
      name: 'main',
      image: `${this.image}:${this.version}`,
      resources: { requests: { cpu: 1 } },
    };
    const template = {
      metadata: {
        labels: { app: name, ...this.podLabels },
        annotations: this.podAnnotations,
      },
      spec: { containers: [main], ...this.podSpec },
    };
    return {
      metadata: {
        name,
        uid: name,
        labels,
        annotations,
        generation,
        creationTimestamp: this.createdAt,
        deletionTimestamp: this.deletedAt,
        managedFields: applied && [applied],
      },
      spec:
        this.kind === 'CronJob'
          ? {
              suspend: replicas === 0,
              jobTemplate: { spec: { template } },
              ...this.spec,
            }
          : { replicas, template, ...this.spec },
      status: { readyReplicas: this.ready, ...this.reported },
    };
  }
}
