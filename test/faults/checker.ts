import { readWrites } from './auditLog';
import { Pods } from './podChecker';
import { Promises } from './promiseChecker';
import { untrueAmong } from './reports';
import { countIn, countInAnnotations, countInPause } from './ways';

// It reads the audit log and the cluster, and imports nothing from Napwake.

export const RULES = {
  lost: 'a count was lost',
  overslept: 'it stayed asleep, and should have been awake',
  unrecorded: 'it was scaled without a record',
  outside: 'Napwake wrote outside the allowed namespaces',
  fought: 'an automatic pause followed a conflict within the wait',
  broken: 'a wake time or a keep-awake was neither kept nor withdrawn',
  untrue: 'it was reported asleep or awake against what its pods show',
  misled: 'an answer spoke for a cluster that was out of reach',
  stuck:
    'the emergency stop did not stay as it was set, because of a cluster out of reach',
};

const stateOfSecond = ({ clusters }) =>
  clusters?.find(({ name }) => name === 'second')?.state;

/** By what was asked while the second cluster was away: the rule that the answer breaks, if any. */
const PROMISES = {
  'wake and wait': ({ status }) => status === 200 && 'misled',
  'stop on': ({ status, body, isAsleep }) =>
    status !== 200
      ? 'stuck'
      : isAsleep && stateOfSecond(body) !== 'unknown' && 'misled',
  clusters: ({ body }) => stateOfSecond(body) === 'ready' && 'misled',
  'stop off': ({ status, body }) => (status !== 200 || body.on) && 'stuck',
  'stop after the return': ({ body }) => body.on && 'stuck',
};

const GITOPS_MANAGERS = ['argocd-controller', 'kustomize-controller'];
const KINDS = {
  deployments: 'Deployment',
  statefulsets: 'StatefulSet',
  clusters: 'Cluster',
};
const annotationOf = (object, name) =>
  object.metadata.annotations?.[`napwake.dev/${name}`];

/** One workload and its ManagedWorkload, as the writes so far have left them. */
class Story {
  replicas;
  template;
  annotation;
  status = {};
  requests = {};
  /** While Napwake has it at zero: the count and the pod template that it had. */
  owed;
  /** The pause that a status last began, which outlasts the deletion of that status. */
  begun;
  isWakeAsked = false;
  isLetGo = false;
  conflict;
  wakeDueSince;

  constructor(key, { violate, tally, limits }) {
    Object.assign(this, {
      key,
      tally,
      limits,
      violate: (rule, detail) => violate(rule, `${key}: ${detail}`),
    });
    this.name = key.split('/').at(-1);
    this.pods = new Pods(this.violate, tally);
    this.promises = new Promises(this.violate, tally);
  }

  workloadWritten({ object, subresource, byNapwake, manager, time }) {
    const replicas = countIn(object);
    if (byNapwake && this.name.startsWith('shrunk'))
      this.violate('unrecorded', 'it shrinks, and was itself written to');
    if (byNapwake && replicas !== this.replicas) {
      if (replicas === 0) this.#paused(time);
      else this.#woken(replicas);
    } else if (this.name === 'copied') {
      this.#copied(replicas);
    } else if (replicas > 0 && this.owed) {
      const isConflict =
        GITOPS_MANAGERS.includes(manager) && !this.isWakeAsked && !this.isLetGo;
      if (isConflict)
        this.conflict = { time, before: this.status.conflict?.time };
      this.tally.conflicts += Number(isConflict);
    } else if (replicas !== this.replicas) {
      this.#hideConflict();
    }
    if (replicas > 0) this.owed = undefined;
    this.replicas = replicas;
    if (subresource) return;
    this.annotation = countInAnnotations(object);
    this.template = JSON.stringify(object.spec.template);
  }

  resourceWritten({ object, subresource }) {
    for (const kind of ['pause', 'wake']) {
      const request = annotationOf(object, `${kind}-requested`);
      if (request && request !== this.requests[kind])
        this.isWakeAsked = kind === 'wake';
      this.requests[kind] = request;
    }
    if (this.isWakeAsked) this.#hideConflict();
    this.status = object.status ?? {};
    if (!subresource) return;
    this.pods.statusWritten(this.status);
    this.promises.statusWritten(this.status);
    if (this.status.pause) this.begun = this.status.pause;
    else if (this.replicas > 0)
      Object.assign(this, {
        begun: undefined,
        isWakeAsked: false,
        isLetGo: false,
      });
    if (this.conflict && !this.status.pause) {
      const stated = this.status.conflict?.time;
      this.conflict.stated ??=
        stated === this.conflict.before ? NaN : Date.parse(stated);
    }
  }

  podWritten(write) {
    this.pods.written(write);
    this.shrunkAs =
      this.pods.shrunk.length > 0
        ? (this.shrunkAs ?? this.template)
        : undefined;
  }

  resourceDeleted() {
    this.promises.forget();
    Object.assign(this, {
      status: {},
      requests: {},
      conflict: undefined,
      isWakeAsked: false,
      isLetGo: true,
    });
  }

  workloadDeleted() {
    this.#hideConflict();
    this.annotation = undefined;
  }

  afterWrite({ time, byNapwake }, isStopped) {
    // Under the stop a sync only does what Napwake was about to.
    if (isStopped) this.#hideConflict();
    if (byNapwake) this.pods.checkRecords(this.status);
    // A pause that was just beginning takes the zero for its own.
    if (this.owed && this.status.phase === 'Paused' && byNapwake)
      this.owed.isEcho = false;
    const count =
      countInPause(this.name, this.status.pause) ??
      this.annotation ??
      (this.owed?.isEcho ? this.status.lastPause?.replicas : undefined);
    if (this.owed && byNapwake && count !== this.owed.count)
      this.violate(
        'lost',
        `it had ${this.owed.count}, and its record says ${count}`,
      );
    const sleptAs = this.owed?.template ?? this.shrunkAs;
    // It was up until this write, or is now.
    if (!sleptAs || !this.sleptAs) this.promises.isUpAt(time);
    this.sleptAs = sleptAs;
    const isDue =
      sleptAs &&
      (this.isWakeAsked ||
        this.owed?.isEcho ||
        this.promises.isWakeDue(time) ||
        this.isLetGo ||
        isStopped ||
        this.template !== sleptAs);
    if (isDue) {
      this.wakeDueSince ??= time;
    } else if (this.wakeDueSince !== undefined) {
      const waited = time - this.wakeDueSince;
      this.tally.longestWake = Math.max(this.tally.longestWake, waited);
      if (waited > this.limits.wakeWithin)
        this.violate('overslept', `its wake took ${waited} ms`);
      this.wakeDueSince = undefined;
    }
  }

  compareWith(live, resource) {
    if (this.wakeDueSince !== undefined)
      this.violate(
        'overslept',
        `a wake has been due since ${new Date(this.wakeDueSince).toISOString()}`,
      );
    if (!this.owed || !live) return;
    const count =
      countIn(live) ||
      (countInPause(this.name, resource?.status?.pause) ??
        countInAnnotations(live));
    if (count !== this.owed.count)
      this.violate(
        'lost',
        `it had ${this.owed.count}, and the cluster holds ${count}`,
      );
  }

  /** Its tool never asks for a count, so its zero is Napwake's own, and a wake is due at once. */
  #copied(replicas) {
    if (replicas > 0 || !this.replicas) return;
    this.tally.echoes++;
    this.owed = { count: this.replicas, template: this.template, isEcho: true };
  }

  /** Until a controller has seen a conflict, others can remove every trace of it. */
  #hideConflict() {
    if (this.conflict?.stated === undefined) this.conflict = undefined;
  }

  #paused(time) {
    const { replicas, annotation, begun, conflict, template } = this;
    this.tally.pauses++;
    const recorded = countInPause(this.name, begun);
    this.tally.onFloor += Number(this.name.startsWith('floor'));
    this.tally.bySwitch += Number(this.name.startsWith('switched'));
    if (annotation !== replicas || recorded !== replicas)
      this.violate(
        'unrecorded',
        `it had ${replicas}, its annotation said ${annotation} and its status ${recorded}`,
      );
    if (conflict && begun?.reason !== 'request') {
      this.tally.pausesAfterConflicts++;
      // A clock that jumps shortens the wait in fact, so the times that the controller stated count too.
      const waited = Math.max(
        time - conflict.time,
        Date.parse(begun?.pausedAt) - conflict.stated || 0,
      );
      if (waited < this.limits.retryAfter)
        this.violate('fought', `after ${waited} ms`);
    }
    this.owed = { count: replicas, template };
  }

  #woken(replicas) {
    this.tally.wakes++;
    if (!this.owed)
      this.violate(
        'unrecorded',
        `Napwake had not paused it, and scaled it to ${replicas}`,
      );
    else if (replicas !== this.owed.count)
      this.violate(
        'lost',
        `it had ${this.owed.count}, and was woken to ${replicas}`,
      );
  }
}

function replay(writes, context) {
  const stories = new Map();
  const storyOf = (...parts) => {
    const key = parts.join('/');
    if (!stories.has(key)) stories.set(key, new Story(key, context));
    return stories.get(key);
  };
  const [byResource, deleted, closedNamespaces] = [
    new Map(),
    new Set(),
    new Set(),
  ];
  const stops = new Set();
  let isStopped = false;

  for (const write of writes) {
    const { verb, resource, namespace, name, uid, object, byNapwake } = write;
    if (resource === 'sleeppolicies') {
      if (verb !== 'delete' && object.spec.emergencyStop) stops.add(name);
      else stops.delete(name);
      isStopped = stops.size > 0;
      for (const story of stories.values())
        story.afterWrite({ time: write.time }, isStopped);
    } else if (resource === 'namespaces') {
      if (verb !== 'delete') closedNamespaces.delete(name);
      else closedNamespaces.add(name);
      for (const key of stories.keys())
        if (closedNamespaces.has(key.split('/')[0])) stories.delete(key);
    } else if (byNapwake && !context.limits.mayWriteIn(namespace)) {
      context.violate('outside', `${verb} ${resource} ${namespace}/${name}`);
    } else if (resource === 'pods') {
      const story = [...stories.values()].find(
        one =>
          one.name.startsWith('shrunk') &&
          one.name === object?.metadata?.labels?.app,
      );
      story?.podWritten(write);
      story?.afterWrite(write, isStopped);
    } else if (!deleted.has(uid) && !closedNamespaces.has(namespace)) {
      const { target } = object.spec ?? {};
      if (target)
        byResource.set(uid, storyOf(namespace, target.kind, target.name));
      const story = KINDS[resource]
        ? storyOf(namespace, KINDS[resource], name)
        : byResource.get(uid);
      if (verb === 'delete') deleted.add(uid);
      const what = KINDS[resource] ? 'workload' : 'resource';
      story[`${what}${verb === 'delete' ? 'Deleted' : 'Written'}`](write);
      story.afterWrite(write, isStopped);
    }
  }
  return stories;
}

/** `limits` has `mayWriteIn(namespace)`, and `retryAfter` and `wakeWithin` in milliseconds. Call it once all is quiet. */
export async function check(rig, limits) {
  const {
    sandbox: { api, plane },
    second,
    services,
    reports,
  } = rig;
  for (const service of services) await rig.takeReport(service);
  const violations = [];
  const tally = {
    pauses: 0,
    wakes: 0,
    conflicts: 0,
    echoes: 0,
    onFloor: 0,
    bySwitch: 0,
    shrinks: 0,
    pausesAfterConflicts: 0,
    longestWake: 0,
    promisesKept: 0,
    promisesWithdrawn: 0,
    reports: reports.length,
  };
  const violate = (rule, detail) => violations.push({ rule, detail });
  for (const statement of second.statements) {
    const rule = PROMISES[statement.what](statement);
    if (rule) violate(rule, JSON.stringify(statement).slice(0, 300));
  }
  for (const report of untrueAmong(reports, limits))
    violate('untrue', JSON.stringify(report));
  const stories = replay(await readWrites(plane.auditLog), {
    violate,
    tally,
    limits,
  });

  const byKey = async (apiVersion, kind, targetOf) =>
    (await api.list({ apiVersion, kind })).map(object => [
      [object.metadata.namespace, ...targetOf(object)].join('/'),
      object,
    ]);
  const live = new Map(
    (
      await Promise.all(
        Object.values(KINDS).map(kind =>
          byKey(
            kind === 'Cluster' ? 'postgresql.cnpg.io/v1' : 'apps/v1',
            kind,
            ({ metadata }) => [kind, metadata.name],
          ),
        ),
      )
    ).flat(),
  );
  const resources = new Map(
    await byKey('napwake.dev/v1alpha1', 'ManagedWorkload', ({ spec }) => [
      spec.target.kind,
      spec.target.name,
    ]),
  );
  for (const [key, story] of stories)
    story.compareWith(live.get(key), resources.get(key));
  return { violations, tally };
}
