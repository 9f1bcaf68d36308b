import {
  autoscalersOf,
  bypassesOf,
  isAsleep,
  isSameJson,
  Namespace,
  Network,
  otherScalersOf,
  Place,
  placeIn,
  routingOf,
  StringMap,
  Workload,
  WorkloadKind,
  WorkloadRef,
} from '../../model';
import {
  assess,
  GitOpsTool,
  pastPausesIn,
  Subject,
  Surroundings,
  Toolbox,
  verdictOn,
} from '../../repository';
import { Signals } from '../activity/signals';
import { Neighbours } from '../dependencies/neighbours';
import { Claim } from '../onboarding/claim';
import { acceptedClaims } from '../onboarding/consent';
import { dutyOf } from '../onboarding/controlPlane';
import { CatalogView, enrolmentOf } from '../onboarding/enrolment';
import { markedAround } from '../onboarding/handSetMarkers';
import { holdersOf } from '../onboarding/ownersClaim';
import { OwnPod } from '../onboarding/protections';
import { settingsOf } from '../onboarding/settingsOf';
import { policiesFor, Policy } from '../policies/policy';
import { ManagedWorkload } from '../record/managedWorkload';
import { WorkloadStatus } from '../record/status';
import { Rhythm, rhythmIn } from '../rhythm/rhythm';
import { wayToSleep } from './wayToSleep';

/** Milliseconds. */
export interface Waits {
  retryAfter: number;
  holdFor: number;
  dependencies: number;
  routeSettle: number;
}

/** What is known of one cluster, without asking it. */
export interface Knowledge extends Surroundings {
  tools: Toolbox;
  catalog: CatalogView & {
    /** All that select it, whether or not they are accepted. */
    claimsOn(cluster: string, workload: Workload): Claim[];
  };
  /** The namespaces, as globs, in which any entity's selector is accepted. */
  selectorsIn?: string[];
  network: Network;
  ownPod?: OwnPod;
  defaults: StringMap;
  waits: Waits;
  /** The one in charge comes first. */
  resourcesFor(workload: WorkloadRef): ManagedWorkload[];
  resourcesWithMarkersIn?(namespace: string): Iterable<ManagedWorkload>;
  namespace(name: string): Namespace | undefined;
  policies(): Policy[];
  /** `fresh`: every watch that a pause depends on is connected. */
  health(): {
    crdInstalled: boolean;
    fresh: boolean;
    emergencyStop: boolean;
    /** The CRD is of a release that would drop part of a pause's record. */
    crdIsOld?: boolean;
  };
  isWatched?(kind: WorkloadKind): boolean;
  signalsOf(workload: Workload): Signals;
  neighboursOf(workload: Workload): Neighbours;
  /** The last time at which any managed workload of a namespace may have been used. */
  unusedSince?(namespace: string): number | undefined;
  fixUrl(workload: Place, entityRef: string | undefined): string;
  manualUrl(tool: GitOpsTool): string;
}

function once<T>(compute: () => T): () => T {
  let result: { value: T } | undefined;
  return () => (result ??= { value: compute() }).value;
}

/** The workload, and the objects, policies and entities that have a say in it. Each has the markers that still count. */
export function authoritiesOver(given: Workload, known: Knowledge) {
  const { cluster, catalog, selectorsIn } = known;
  const [inCharge, ...otherResources] = known.resourcesFor(given);
  const { workload, namespace, resource, markers } = markedAround(
    {
      workload: given,
      resource: inCharge,
      namespace: known.namespace(given.namespace),
    },
    known,
  );
  const policies = policiesFor(known.policies(), workload, namespace);
  const selecting = catalog.claimsOn(cluster, workload);
  const consent = { workload, namespace, policies, selectorsIn };
  return {
    workload,
    resource,
    otherResources,
    markers,
    namespace,
    policies,
    selecting,
    claims: acceptedClaims(selecting, consent),
  };
}

/** One workload as it is now. Nothing in here says which event led to this reconcile. The controller and the API both see through it, so they agree. */
export function observe(given: Workload, known: Knowledge) {
  const { cluster, index, jq, tools, catalog, ownPod, defaults } = known;
  const {
    workload,
    resource,
    otherResources,
    markers,
    namespace,
    policies,
    selecting,
    claims,
  } = authoritiesOver(given, known);
  const [otherScaler] = otherScalersOf(known, workload, namespace);
  const enrolment = enrolmentOf({
    workload,
    resource,
    claims,
    selecting,
    namespace,
    policies,
    catalog,
    ownPod,
    otherScaler,
    duty: dutyOf(workload, known),
    tools,
  });
  const entitiesUnknown = enrolment.kind === 'undecided';
  const settings = settingsOf({
    workload,
    resource,
    claims,
    namespace,
    policies,
    entitiesUnknown,
    defaults,
  });

  const ownedMode = settings.values['owned-mode'];
  const subject: Subject = {
    cluster,
    index,
    jq,
    now: known.now,
    workload,
    ...pastPausesIn(resource?.status),
    ownedMode,
    // A tool sees a scale that stands, however the next pause would be made.
    sleepMode:
      isAsleep(workload) && workload.way.writesField
        ? 'scale'
        : settings.values['sleep-mode'],
  };
  const { crdInstalled, crdIsOld, fresh, emergencyStop } = known.health();
  const gitops = once(() => assess(subject, tools));
  const way = once(() =>
    resource?.status.pause || isAsleep(workload)
      ? workload.way
      : wayToSleep(workload, settings.values, gitops),
  );
  return {
    workload,
    namespace,
    resource,
    otherResources,
    markers,
    claims,
    holders: holdersOf(claims, settings),
    enrolment,
    settings,
    policies,
    subject,
    tools,
    crdInstalled,
    crdIsOld,
    // A taught kind's own watch counts only for its own workloads.
    fresh: fresh && (known.isWatched?.(workload.kind) ?? true),
    emergencyStop,
    waits: known.waits,
    // Functions, because most reconciles need few of them.
    signals: () => known.signalsOf(workload),
    rhythm: (): Rhythm | undefined =>
      resource?.status.rhythm && rhythmIn(resource.status.rhythm),
    neighbours: once(() => known.neighboursOf(workload)),
    namespaceUnusedSince: () => known.unusedSince?.(workload.namespace),
    autoscalers: once(() => autoscalersOf(known, workload)),
    routing: once(() => routingOf(workload, known.network, way().stillServes)),
    bypasses: (services: string[]) =>
      bypassesOf(workload, services, namespace, known),
    gitops,
    /** The word of the tool in charge, without its fixes. */
    judgement: once(() => verdictOn(subject, tools)),
    sync: once(() => tools.syncOf(subject)),
    /** That of the pause that stands, or else of the next. */
    way,
    fixUrl: () => known.fixUrl(placeIn(cluster, workload), claims[0]?.ref),
    manualUrl: known.manualUrl,
  };
}

/** The settings that `observe` gives, for less. Enrolment bears on them only until the catalog has settled. */
export function observeSettings(workload: Workload, known: Knowledge) {
  const { catalog, defaults } = known;
  if (catalog.state !== 'settled') return observe(workload, known).settings;
  return settingsOf({
    ...authoritiesOver(workload, known),
    defaults,
  });
}

export type Observation = ReturnType<typeof observe>;

/** What a step sees. `status` is as the steps before it left it, and `resource.status` as it is stored. */
export interface Reconcile extends Observation {
  now: number;
  status: WorkloadStatus;
}

/** With what the steps of this reconcile have learnt. */
export const subjectIn = (reconcile: Reconcile): Subject => ({
  ...reconcile.subject,
  ...pastPausesIn(reconcile.status),
});

export const gitopsIn = (reconcile: Reconcile) =>
  isSameJson(pastPausesIn(reconcile.status), pastPausesIn(reconcile.subject))
    ? reconcile.gitops()
    : assess(subjectIn(reconcile), reconcile.tools);
