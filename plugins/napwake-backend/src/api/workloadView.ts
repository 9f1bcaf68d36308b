import {
  Allowance,
  WorkloadView,
} from '@napwake/backstage-plugin-napwake-common';
import {
  DAY,
  describeStopped,
  dryRunTotals,
  fieldOwners,
  isoTime,
  periodsAround,
  sleepStateOf,
} from '@napwake/core';
import { allowanceOf, refused, whyReadOnly } from './allowance';
import { idOf, recordOf, Sighting } from './sighting';
import { Viewpoint } from './viewpoint';

function messageOf(sighting: Sighting): string {
  const { workload, resource, standing } = sighting;
  if (resource?.status.message && !whyReadOnly(sighting))
    return resource.status.message;
  if (workload.replicas === 0)
    return recordOf(sighting) === undefined
      ? describeStopped(workload)
      : 'asleep';
  return standing.kind === 'managed' && !whyReadOnly(sighting)
    ? 'awake'
    : 'awake, and Napwake leaves it alone';
}

function censored(
  view: WorkloadView,
  sighting: Sighting,
  viewpoint: Viewpoint,
): WorkloadView {
  const censor = viewpoint.censorOf(sighting);
  const censorReason = (allowed: Allowance) =>
    allowed.allowed ? allowed : refused(censor(allowed.reason));
  const isHidden = (name?: string) =>
    sighting.claims.some(
      ({ ref }) => ref === name && !viewpoint.seesEntity(ref),
    );
  return {
    ...view,
    message: censor(view.message),
    conditions: view.conditions.map(condition => ({
      ...condition,
      message: censor(condition.message),
    })),
    settings: view.settings.map(setting =>
      isHidden(setting.source.name)
        ? { ...setting, source: { kind: 'entity' } }
        : setting,
    ),
    actions: {
      pause: censorReason(view.actions.pause),
      wake: censorReason(view.actions.wake),
    },
  };
}

export function workloadView(
  sighting: Sighting,
  viewpoint: Viewpoint,
): WorkloadView {
  const { cluster, workload, resource, claims, standing, settings } = sighting;
  const {
    phase,
    pause,
    nextPause,
    lastScaledUp,
    lastWake,
    conditions = [],
  } = resource?.status ?? {};
  const previousReplicas = recordOf(sighting);
  const now = cluster.services.clock.now();
  const entities = viewpoint.among(claims);
  const hours = settings.values['awake-hours'];
  const view: WorkloadView = {
    ...idOf(sighting),
    replicas: workload.replicas,
    readyReplicas: workload.readyReplicas,
    state: sleepStateOf(workload, resource?.status),
    phase,
    message: messageOf(sighting),
    managed: standing.kind !== 'left-out',
    writable: cluster.mayWriteIn(workload.namespace),
    entities: entities.map(({ ref }) => ref),
    owners: [...new Set(entities.flatMap(({ owners }) => owners))],
    pause:
      previousReplicas === undefined
        ? undefined
        : { ...pause, previousReplicas },
    nextPause,
    lastScaledUp,
    lastWake,
    dryRun: dryRunTotals(resource?.status, now),
    awakePeriods:
      hours &&
      periodsAround(hours, now)
        .filter(({ start, end }) => end > now - DAY && start < now + 7 * DAY)
        .map(({ start, end }) => ({
          start: isoTime(start),
          end: isoTime(end),
        })),
    conditions,
    settings: settings.shown,
    gitops: sighting.gitops(),
    fieldOwners: fieldOwners(workload),
    actions: {
      pause: allowanceOf(sighting, 'pause'),
      wake: allowanceOf(sighting, 'wake'),
    },
  };
  return censored(view, sighting, viewpoint);
}
