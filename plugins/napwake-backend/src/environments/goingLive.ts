import { LoggerService } from '@backstage/backend-plugin-api';
import {
  DRY_RUN,
  EnableOutcome,
  isoTime,
  LIVE_FROM,
  Observation,
  sourceOf,
  workloadKey,
} from '@napwake/core';
import { describeError } from '@napwake/kube';
import pLimit from 'p-limit';
import { idOf, ObservedWorkload } from '../access/observedWorkload';
import { Cluster } from '../clusters/cluster';
import { annotateResource } from '../connections/annotateResource';

type Enabling = { dryRun?: boolean; at?: number; cancel?: boolean };
type Marks = Record<string, string | null>;
type Step = Pick<EnableOutcome, 'outcome' | 'message'> & { marks?: Marks };

/** What a workload says of itself is its team's own decision. */
function whyItStays({ resource, settings }: Observation): string | undefined {
  if (resource && 'dryRun' in resource.settings)
    return `The ManagedWorkload ${resource.name} sets dryRun itself. Change it there.`;
  return sourceOf(settings, 'dry-run').kind === 'workload'
    ? `The workload sets ${DRY_RUN} itself. Change it in its manifest, or use its Napwake tab to propose that.`
    : undefined;
}

function stepOf(
  observed: Observation,
  { at = 0, cancel }: Enabling,
  now: number,
): Step {
  const { resource, settings } = observed;
  if (!resource)
    return {
      outcome: 'refused',
      message:
        'Napwake has not started to manage it yet. Try again in a moment.',
    };
  const isLiveHere = resource.annotations[DRY_RUN] === 'false';
  if (cancel)
    return isLiveHere || resource.annotations[LIVE_FROM]
      ? {
          outcome: 'cancelled',
          message: 'Its other settings decide again whether it is in dry-run.',
          marks: { [LIVE_FROM]: null, ...(isLiveHere && { [DRY_RUN]: null }) },
        }
      : {
          outcome: 'unchanged',
          message:
            'No end of its dry-run had been set, so there was nothing to cancel.',
        };
  if (!settings.values['dry-run'])
    return { outcome: 'unchanged', message: 'It is not in dry-run.' };
  const why = whyItStays(observed);
  if (why) return { outcome: 'refused', message: why };
  return at > now
    ? {
        outcome: 'scheduled',
        message: `Its dry-run ends at ${isoTime(at)}.`,
        marks: { [LIVE_FROM]: isoTime(at) },
      }
    : {
        outcome: 'enabled',
        message: 'Its dry-run has ended.',
        marks: { [DRY_RUN]: 'false', [LIVE_FROM]: null },
      };
}

/** It writes on ManagedWorkloads, which no GitOps tool sets back and which the admission policy lets it annotate. */
export function enableAll(
  workloads: ObservedWorkload[],
  asked: Enabling,
): Promise<EnableOutcome[]> {
  const inTurn = pLimit(8);
  return Promise.all(
    workloads.map(observed =>
      inTurn(async (): Promise<EnableOutcome> => {
        const { cluster, resource } = observed;
        const { marks, ...step } = stepOf(observed, asked, cluster.now());
        try {
          if (marks && resource && !asked.dryRun)
            await annotateResource(cluster, resource, marks);
          return { ...idOf(observed), ...step };
        } catch (error) {
          return {
            ...idOf(observed),
            outcome: 'refused',
            message: `The cluster refused the change: ${describeError(error)}`,
          };
        }
      }),
    ),
  );
}

/** Ends each dry-run whose time has come, unless its team has meanwhile set one of its own. */
export async function goLiveWhereDue(
  cluster: Cluster,
  logger: LoggerService,
): Promise<void> {
  const now = cluster.now();
  for (const resource of cluster.cache.resources.all()) {
    const isDue = Date.parse(resource.annotations[LIVE_FROM] ?? '') <= now;
    const workload =
      isDue &&
      cluster.mayWriteIn(resource.namespace) &&
      cluster.cache.workloads.get(resource.target);
    if (!workload) continue;
    const observation = cluster.observe(workload);
    if (observation.enrolment.kind === 'undecided') continue;
    await annotateResource(cluster, resource, {
      [LIVE_FROM]: null,
      ...stepOf(observation, {}, now).marks,
    }).catch(error =>
      logger.warn(
        `The dry-run of ${workloadKey(workload)} could not be ended, and Napwake tries again: ${describeError(error)}`,
      ),
    );
  }
}
