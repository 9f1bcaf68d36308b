import {
  dig,
  isGitOps,
  labelSelectorSchema,
  lossesOfStopping,
  metadataSchema,
  outlookOf,
  podFinder,
  refOf,
  SpentBudget,
  wantsShrink,
  WorkloadRef,
} from '@napwake/core';
import { listAll, readPlacement, Resource } from '@napwake/kube';
import { readInventory } from '../inventory/read';
import { Selection } from '../inventory/selection';
import { Session } from '../session/session';
import { label, table } from '../session/terminal';

const BUDGETS: Resource = {
  group: 'policy',
  versions: ['v1'],
  plural: 'poddisruptionbudgets',
};
const MOST_REASONS = 3;

function readSpentBudget(object: unknown): SpentBudget[] {
  const { namespace, name } = metadataSchema.parse(dig(object, 'metadata'));
  const selector = dig(object, 'spec', 'selector');
  return selector && !dig(object, 'status', 'disruptionsAllowed')
    ? [{ namespace, name, selector: labelSelectorSchema.parse(selector) }]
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
  const budgets = (await listAll(home.client, BUDGETS, readSpentBudget)) ?? [];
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
          'it shrinks, and keeps its pods',
        lossesOfStopping(workload, values).length > 0 &&
          'a pause would destroy something',
        isGitOps(gitops) &&
          gitops.verdict !== 'holds' &&
          `its verdict is ${gitops.verdict}`,
      ].find(Boolean);
      if (why) setAside.push({ ...refOf(workload), why });
      return why ? [] : podsOf(workload).slice(values['sleep-replicas']);
    },
  );
  const outlook = outlookOf(
    placement.nodes,
    placement.pods,
    new Set(sleeping),
    budgets.flat(),
  );
  const going = outlook.filter(
    node => node.outlook === 'empties' || node.outlook === 'drainable',
  ).length;
  terminal.result({ nodes: outlook, setAside }, () => [
    ...table([
      ['NODE', 'OUTLOOK', 'PODS THAT SLEEP', 'WHY'],
      ...outlook.map(({ name, sleepingPods, reasons, ...node }) => [
        name,
        node.outlook,
        String(sleepingPods),
        [
          ...reasons.slice(0, MOST_REASONS),
          ...(reasons.length > MOST_REASONS
            ? [`and ${reasons.length - MOST_REASONS} more`]
            : []),
        ].join('; '),
      ]),
    ]),
    '',
    ...setAside.map(one => `${label(one)} stays: ${one.why}.`),
    `${going} of ${outlook.length} nodes could go while ${chosen.length - setAside.length} workloads sleep, if an autoscaler removes them.`,
    ...(chosen.length === 0 && !all
      ? [
          'Napwake manages no workload here. To ask about every workload, add --all.',
        ]
      : []),
  ]);
  return 0;
}
