import {
  FIXED_DEFAULT,
  GraphNode,
  isGitOps,
  isIgnoredDependency,
  lostDataOf,
  merged,
  Period,
  placeIn,
  recordedCount,
  refOf,
  requestsOf,
  resourcesTimes,
  say,
  Settings,
  StringMap,
  Workload,
  workloadKey,
} from '@napwake/core';
import { DependencyFinder, hasStatus } from '@napwake/kube';
import pLimit from 'p-limit';
import { readInventory } from '../inventory/read';
import { Selection } from '../inventory/selection';
import { Session } from '../session/session';
import { UseOf } from './prometheusUse';
import { LeftOut, settingsFrom, Studied, Study, titleOf } from './subject';

/** A Prometheus has other work too. */
const AT_ONCE = 4;

/** Gives each workload its past, or the reason why it has none. `tried` are the settings of `--set`. */
export async function studyCluster(
  session: Session,
  selection: Selection,
  { source, span }: Pick<Study, 'source' | 'span'>,
  tried: StringMap,
  useOf: UseOf,
): Promise<Study> {
  const { inventory, namespace } = await readInventory(
    session,
    undefined,
    false,
  );
  const assessed = await inventory.assess(
    selection
      .pick(inventory, namespace, true)
      .filter(({ ofKind }) => !ofKind.isScheduled),
  );
  const leftOut: LeftOut[] = [];
  const studied = new Map<string, Studied>();
  const limit = pLimit(AT_ONCE);

  const finder = new DependencyFinder(
    session.home.client,
    inventory.workloads.values(),
  );
  const links = new Map<Workload, Pick<GraphNode, 'inferred' | 'together'>>();

  /** Without the right to list Services, only what is declared counts. */
  async function inferredOf(workload: Workload, values: Settings['values']) {
    if (!values['infer-dependencies']) return [];
    const { found } = await finder
      .suggestFor(workload)
      .catch(error =>
        hasStatus(error, 403) ? { found: [] } : Promise.reject(error),
      );
    return found
      .filter(
        one =>
          !isIgnoredDependency(
            values['ignore-dependencies'],
            workload,
            one.workload,
          ),
      )
      .map(one => ({
        ...one,
        target: placeIn(inventory.cluster, one.workload),
      }));
  }

  async function study({ workload, gitops }: (typeof assessed)[number]) {
    const settings = Object.fromEntries(
      inventory
        .settingsOf(workload)
        .shown.filter(setting => setting.source.kind !== 'default')
        .map(({ name, value }) => [name, value]),
    );
    const { values } = settingsFrom({ ...settings, ...tried });
    const freedPods =
      (recordedCount(workload, inventory.recordHolderOf(workload)?.status) ??
        workload.replicas) - (values['sleep-replicas'] ?? 0);
    const protection =
      inventory.whyNeverPaused(workload) ?? lostDataOf(workload, values);
    const obstacle = protection
      ? say(protection, 0)
      : freedPods < 1 && 'It has no running pod that a pause would free.';
    const past = obstacle || (await useOf(workload, values['cpu-threshold']));
    links.set(workload, {
      inferred: await inferredOf(workload, values),
      together:
        values.together && typeof past !== 'string' ? 'live' : undefined,
    });
    if (typeof past === 'string')
      leftOut.push({ ...refOf(workload), why: past });
    else
      studied.set(workloadKey(workload), {
        ...refOf(workload),
        ...past,
        span,
        settings,
        reserved: {
          ...resourcesTimes(workload.reserved ?? {}, freedPods),
          ...requestsOf(workload, freedPods),
        },
        dependents: [],
        setAside:
          isGitOps(gitops) && gitops.verdict !== 'holds'
            ? gitops.verdict
            : undefined,
      });
    session.terminal.progress(
      `Read the use of ${leftOut.length + studied.size} of ${assessed.length} workloads`,
    );
  }
  await Promise.all(assessed.map(one => limit(study, one))).finally(() =>
    limit.clearQueue(),
  );

  const graph = inventory.dependencies(workload => links.get(workload));
  function untilIdle({ uses, settings }: Studied): Period[] {
    const { 'idle-after': wait } = settingsFrom({
      ...settings,
      ...tried,
    }).values;
    if (wait === 'never') return [span];
    return uses.map(({ start, end }) => ({
      start,
      end: Math.min(span.end, end + (wait === 'auto' ? FIXED_DEFAULT : wait)),
    }));
  }
  for (const [key, one] of studied) {
    const { dependents, cycle } = graph.relationsOf(
      placeIn(inventory.cluster, inventory.workloads.get(key) as Workload),
    );
    one.dependents = dependents.flatMap(
      node => studied.get(workloadKey(node)) ?? [],
    );
    // Those in a cycle sleep together.
    one.holds = merged(
      cycle
        .flatMap(node => studied.get(workloadKey(node)) ?? [])
        .flatMap(untilIdle),
    );
    if (dependents.length > one.dependents.length) one.holds = [span];
  }
  return {
    source,
    span,
    workloads: assessed.flatMap(
      ({ workload }) => studied.get(workloadKey(workload)) ?? [],
    ),
    leftOut: leftOut.sort((a, b) => titleOf(a).localeCompare(titleOf(b))),
  };
}
