import {
  answerFor,
  conditionOf,
  encodeRequest,
  fact,
  FIRST_POD_MS,
  formatDuration,
  hasWoken,
  headlineIn,
  isAsleep,
  MANAGED,
  pauseWarning,
  podsRefusedIn,
  recordedCount,
  RequestKind,
  say,
  Workload,
  workloadKey,
} from '@napwake/core';
import { INSTALL_REMEDY, leaveRequest } from '@napwake/kube';
import { setTimeout as sleep } from 'node:timers/promises';
import { ClusterReader } from '../inventory/fromCluster';
import { Selection } from '../inventory/selection';
import { Session } from '../session/session';
import {
  eachOf,
  failed,
  reportOutcomes,
  Result,
  withFixHint,
} from './outcomes';

export interface RequestOptions {
  all?: boolean;
  for?: string;
  until?: string;
  force?: boolean;
  wait?: boolean;
  /** Milliseconds. */
  timeout: number;
}

/** Milliseconds. A controller with nothing else to do answers about this soon. */
const FIRST_REST = 20;
const LONGEST_REST = 1500;

const RESTORE_HINT =
  'To wake it without Backstage, run: kubectl napwake restore';

function withoutResource(kind: RequestKind, workload: Workload): Result {
  if (kind === 'wake' && !isAsleep(workload))
    return { outcome: 'unchanged', message: say(fact('already-awake'), 0) };
  const remedy =
    recordedCount(workload, undefined) === undefined
      ? `To opt in, set ${MANAGED} to "true" on it or on its catalog entity. An admin must also have allowed Napwake to change its namespace (napwake.writes in app-config).`
      : RESTORE_HINT;
  return {
    outcome: 'refused',
    message: `Napwake does not manage it. ${remedy}`,
  };
}

function unanswered(kind: RequestKind, timeout: number): Result {
  const stands =
    kind === 'pause'
      ? 'Your request is saved for ten minutes. To cancel it, run: kubectl napwake wake'
      : `Your request is saved. ${RESTORE_HINT}`;
  return {
    outcome: 'pending',
    message: `Napwake did not answer within ${formatDuration(timeout)}. Is Backstage running? ${stands}`,
  };
}

/** Does `look` at once and then ever more seldom, for as long as it is needed. */
async function poll(
  isNeeded: () => boolean,
  deadline: number,
  look: () => Promise<unknown>,
): Promise<void> {
  for (
    let rest = 0;
    isNeeded() && performance.now() < deadline;
    rest = Math.min(rest * 1.5, LONGEST_REST) || FIRST_REST
  ) {
    await sleep(rest);
    await look();
  }
}

/** Reads the cluster again until `isDone` holds for each, and returns those for which it never did. */
async function waitFor(
  reader: ClusterReader,
  workloads: Workload[],
  deadline: number,
  isDone: (workload: Workload) => boolean,
): Promise<Workload[]> {
  let waiting = workloads;
  await poll(
    () => waiting.length > 0,
    deadline,
    async () => {
      await Promise.all([reader.workloads(), reader.managedWorkloads()]);
      waiting = waiting.filter(
        one => !isDone(reader.inventory.workloads.get(workloadKey(one)) ?? one),
      );
    },
  );
  return waiting;
}

/** `pause` and `wake` scale nothing. They ask the controller, and wait for its answer. */
export async function request(
  session: Session,
  kind: RequestKind,
  names: string[],
  options: RequestOptions,
): Promise<number> {
  const { terminal } = session;
  const selection = new Selection(names, session.options).requireIntent(
    options.all,
  );
  const reader = new ClusterReader(session);
  const { inventory } = reader;
  const [crdInstalled, by] = await Promise.all([
    reader.managedWorkloads(),
    session.user(),
    reader.workloads(),
  ]);
  if (!crdInstalled)
    throw new Error(
      `The ManagedWorkload CRD is not installed. ${INSTALL_REMEDY}${kind === 'wake' ? `\n${RESTORE_HINT}` : ''}`,
    );

  const inCharge = (workload: Workload) => inventory.resourcesFor(workload)[0];
  const workloads = selection.pick(inventory, session.namespace).filter(
    workload =>
      selection.hasNames ||
      inCharge(workload) ||
      // It is asleep by our hand, so a wake that passed it over would not be whole.
      (kind === 'wake' && recordedCount(workload, undefined) !== undefined),
  );
  const value = encodeRequest({
    at: Date.now(),
    by,
    for: options.for,
    until: options.until,
    force: options.force,
  });
  const notAsked = new Map<Workload, Result>();
  await eachOf(workloads, async workload => {
    const resource = inCharge(workload);
    try {
      if (resource)
        inventory.add(
          'ManagedWorkload',
          await leaveRequest(session.home.client, resource, kind, value),
        );
      else notAsked.set(workload, withoutResource(kind, workload));
    } catch (error) {
      notAsked.set(workload, failed(error));
    }
  });

  // Only the report needs the tools, so they are read while the controller acts.
  await Promise.all([kind === 'pause' && reader.tools(), sleep(FIRST_REST)]);

  const resultOf = (workload: Workload): Result | undefined => {
    const resource = inCharge(workload);
    const answer = resource && answerFor(resource, kind, value);
    return notAsked.get(workload) ?? answer;
  };
  const deadline = performance.now() + options.timeout;
  await poll(
    () => !workloads.every(resultOf),
    deadline,
    () => {
      terminal.progress('Waiting for Napwake to act');
      return reader.managedWorkloads();
    },
  );

  const answered = (...outcomes: unknown[]) =>
    workloads.filter(workload =>
      outcomes.includes(resultOf(workload)?.outcome),
    );
  await waitFor(
    reader,
    answered('woken'),
    performance.now() + FIRST_POD_MS,
    ({ awaitsPods }) => !awaitsPods,
  );
  const notReady = await waitFor(
    reader,
    options.wait ? answered('woken', 'unchanged', 'pending') : [],
    deadline,
    workload => {
      terminal.progress('Waiting for the pods to become ready');
      return hasWoken(workload, inCharge(workload)?.status);
    },
  );

  const results = (await inventory.assess(workloads)).map(
    ({ workload, gitops }) => {
      const answer = resultOf(workload);
      const { outcome, message, warning } =
        answer ?? unanswered(kind, options.timeout);
      const current =
        inventory.workloads.get(workloadKey(workload)) ?? workload;
      const problem = podsRefusedIn(current);
      if (notReady.includes(workload) && !problem)
        return {
          workload,
          outcome: 'pending' as const,
          message: `It is not ready after ${formatDuration(options.timeout)}. ${message} Its state: ${headlineIn(current, inCharge(workload)?.status)?.message ?? 'unknown'}`,
          warning,
        };
      if (kind === 'wake')
        return problem
          ? {
              workload,
              outcome: 'pending' as const,
              message: say(fact('no-pods', { problem }), 0),
              warning,
            }
          : {
              workload,
              outcome,
              message,
              warning,
              isUnderWay:
                answer?.outcome === 'pending' &&
                !conditionOf(inCharge(workload)?.status, 'CannotGrow'),
            };
      // The controller may see a hub cluster that this user does not, so its word comes first.
      const ofGit = pauseWarning(gitops);
      const said = outcome === 'paused' ? warning : ofGit;
      return {
        workload,
        outcome,
        message,
        warning: ofGit ? withFixHint(said, workload) : said,
      };
    },
  );
  const exitCode = reportOutcomes(
    terminal,
    results,
    `Napwake manages no such workload in ${session.namespace ?? 'any namespace'}. Check the namespace and the selector.`,
  );
  // Or a CI job with a typo would go on to test an environment that sleeps.
  return results.length === 0 ? 1 : exitCode;
}
