import {
  Budget,
  dig,
  isGitOps,
  labelSelectorSchema,
  lossesOfStopping,
  metadataSchema,
  outlookOf,
  podFinder,
  readNodePool,
  refOf,
  wantsShrink,
  WorkloadRef,
} from '@napwake/core';
import { hasStatus, listAll, readPlacement, Resource } from '@napwake/kube';
import { readInventory } from '../inventory/read';
import { Selection } from '../inventory/selection';
import { Session } from '../session/session';
import { label, table } from '../session/terminal';
import { AFTER_A_PAUSE } from '../session/verdictWords';

const BUDGETS: Resource = {
  group: 'policy',
  versions: ['v1'],
  plural: 'poddisruptionbudgets',
};
const NODE_POOLS: Resource = {
  group: 'karpenter.sh',
  versions: ['v1'],
  plural: 'nodepools',
};
const MOST_REASONS = 3;

function readBudget(object: unknown): Budget[] {
  const { namespace, name } = metadataSchema.parse(dig(object, 'metadata'));
  const selector = dig(object, 'spec', 'selector');
  const isSpent = !dig(object, 'status', 'disruptionsAllowed');
  return selector
    ? [
        {
          namespace,
          name,
          isSpent,
          selector: labelSelectorSchema.parse(selector),
        },
      ]
    : [];
}

/** `-n` and `-l` narrow what sleeps. Nodes serve all namespaces, so without `-n` all are meant. */
export async function nodes(
  session: Session,
  names: string[],
  { all }: { all?: boolean },
): Promise<number> {
  const { terminal, options, home } = session;
  const selection = new Selection(names, options);
  options.allNamespaces ||= !options.namespace;
  const { inventory, namespace } = await readInventory(
    session,
    undefined,
    false,
  );
  const placement = await readPlacement(home.client);
  const budgets = (await listAll(home.client, BUDGETS, readBudget)) ?? [];
  const pools = await listAll(home.client, NODE_POOLS, readNodePool).catch(
    error => (hasStatus(error, 403) ? undefined : Promise.reject(error)),
  );
  const chosen = selection
    .pick(inventory, namespace, true)
    .filter(
      workload =>
        (all ||
          selection.hasNames ||
          inventory.resourcesFor(workload).length > 0) &&
        !workload.ofKind.isScheduled &&
        !inventory.whyNeverPaused(workload),
    );
  const podsOf = podFinder(placement.pods);
  const setAside: (WorkloadRef & { why: string })[] = [];
  const sleeping = (await inventory.assess(chosen)).flatMap(
    ({ workload, gitops }) => {
      const { values } = inventory.settingsOf(workload);
      const why = [
        wantsShrink(workload, values, () => gitops) &&
          'it keeps its pods, and only lowers their resource requests',
        lossesOfStopping(workload, values).length > 0 &&
          'a pause would destroy something',
        isGitOps(gitops) &&
          gitops.verdict !== 'holds' &&
          `after a pause it ${AFTER_A_PAUSE[gitops.verdict]} (see kubectl napwake scan)`,
      ].find(Boolean);
      if (why) setAside.push({ ...refOf(workload), why });
      return why ? [] : podsOf(workload).slice(values['sleep-replicas']);
    },
  );
  const outlook = outlookOf(
    placement.nodes,
    placement.pods,
    new Set(sleeping),
    {
      budgets: budgets.flat(),
      nodePools: pools && new Map(pools.map(pool => [pool.name, pool])),
      now: Date.now(),
    },
  );
  const going = outlook.filter(
    node => node.outlook === 'empties' || node.outlook === 'drainable',
  ).length;
  terminal.result({ nodes: outlook, setAside }, () => [
    ...table([
      ['NODE', 'OUTLOOK', 'PODS THAT SLEEP', 'AUTOSCALER ASSUMED', 'WHY'],
      ...outlook.map(({ name, sleepingPods, reasons, ...node }) => [
        name,
        node.outlook,
        String(sleepingPods),
        node.autoscaler,
        [
          ...reasons.slice(0, MOST_REASONS),
          ...(reasons.length > MOST_REASONS
            ? [`and ${reasons.length - MOST_REASONS} more`]
            : []),
        ].join('; '),
      ]),
    ]),
    '',
    ...setAside.map(
      one => `${label(one)} is not counted as asleep: ${one.why}.`,
    ),
    `${going} of ${outlook.length} nodes could be removed by an autoscaler while ${chosen.length - setAside.length} workloads sleep.`,
    ...(chosen.length === 0 && !all
      ? [
          'Napwake manages no workload here. To ask about every workload, add --all.',
        ]
      : []),
  ]);
  return 0;
}
