import {
  isGitOps,
  lostDataOf,
  placeIn,
  recordedCount,
  refOf,
  requestsOf,
  resourcesTimes,
  say,
  StringMap,
  Workload,
  workloadKey,
} from '@napwake/core';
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
      : freedPods < 1 && 'It runs no pod that sleep would free.';
    const past = obstacle || (await useOf(workload, values['cpu-threshold']));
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

  const graph = inventory.dependencies();
  for (const [key, one] of studied) {
    const { dependents, cycle } = graph.relationsOf(
      placeIn(inventory.cluster, inventory.workloads.get(key) as Workload),
    );
    one.dependents = dependents.flatMap(
      node => studied.get(workloadKey(node)) ?? [],
    );
    // Those in a cycle sleep together.
    one.holds = cycle.flatMap(
      node => studied.get(workloadKey(node))?.uses ?? [],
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
