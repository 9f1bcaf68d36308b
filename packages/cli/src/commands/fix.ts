import {
  Attempt,
  builtInTools,
  DeployedWorkload,
  diffOf,
  dropWarning,
  fixIdsOf,
  idOfChange,
  isGitOps,
  planChanges,
  refOf,
  repositoriesFor,
  whyFixIsUnsafe,
} from '@napwake/core';
import { installedRenderer } from '@napwake/kube';
import { readInventory } from '../inventory/read';
import { Selection } from '../inventory/selection';
import { Checkout } from '../repository/checkout';
import { remotesOf, whyWrongRepository } from '../repository/remotes';
import { Session } from '../session/session';
import { indented, label, Terminal } from '../session/terminal';
import { changesFor } from './fixAttempts';

export const CHANGES = [
  ...fixIdsOf(builtInTools),
  'onboard',
  'end-dry-run',
  'opt-in-namespace',
];

export interface FixOptions {
  repo: string;
  filename?: string[];
  change?: string;
  write?: boolean;
  anyRemote?: boolean;
  mayReachOthers?: boolean;
}

function resultOf(
  { workload, gitops }: DeployedWorkload,
  attempts: Attempt[],
  wanted: string | undefined,
) {
  const { change, plan, isShared } = attempts.at(-1) ?? {};
  const id = change && idOfChange(change);
  const refusals = attempts.flatMap(
    ({ change: tried, plan: { ok, ...rest } }) =>
      'why' in rest ? [{ change: idOfChange(tried), ...rest }] : [],
  );
  const about = {
    ...refOf(workload),
    change: plan?.ok ? id : undefined,
    notes: [] as string[],
    refusals,
  };
  if (plan?.ok && plan.edits.length > 0)
    return {
      ...about,
      outcome: 'edited',
      message: `${id}, in ${plan.edits.map(({ path }) => path).join(' and ')}.`,
      notes: plan.notes,
    };
  if (plan?.ok && isShared)
    return {
      ...about,
      outcome: 'edited',
      message: `${id}, by the same edit as another workload.`,
    };
  if (plan?.ok)
    return {
      ...about,
      outcome: 'unchanged',
      message: `The repository has ${id} already.`,
    };
  if (plan)
    return { ...about, outcome: 'refused', message: 'It cannot be done here.' };
  if (
    isGitOps(gitops) &&
    gitops.verdict !== 'holds' &&
    gitops.fixes.length === 0
  )
    return {
      ...about,
      outcome: 'refused',
      message: `Napwake has no fix for this. ${gitops.reason}`,
    };
  return wanted && isGitOps(gitops) && gitops.fixes.length > 0
    ? {
        ...about,
        outcome: 'refused',
        message: `${wanted} is not among its fixes, which are: ${gitops.fixes.map(other => other.id).join(', ')}.`,
      }
    : { ...about, outcome: 'unchanged', message: 'It needs no fix.' };
}

function explain(
  terminal: Terminal,
  result: ReturnType<typeof resultOf>,
): void {
  const { outcome, message, notes, refusals } = result;
  const lines = [
    `${label(result)}: ${message}`,
    ...refusals.flatMap(({ change, why, candidates, mayReachOthers }) => [
      `  Not ${change}: ${why}${mayReachOthers ? ' If it may, add --may-reach-others.' : ''}`,
      ...candidates.map(place => `    ${place}`),
    ]),
    ...notes.map(note => `  Note: ${note}`),
    ...(outcome === 'refused' && refusals[0]
      ? ['  Make this change by hand:', ...indented(refusals[0].snippet, 4)]
      : []),
  ];
  terminal.note(lines.join('\n'));
}

export async function fix(
  session: Session,
  names: string[],
  { repo, filename, change, write, anyRemote, mayReachOthers }: FixOptions,
): Promise<number> {
  const { terminal } = session;

  const selection = new Selection(names, session.options);
  const checkout = new Checkout(repo);
  const remotes = anyRemote ? [] : remotesOf(repo);
  const { inventory, namespace } = await readInventory(session, filename, true);
  const workloads = selection.pick(inventory, namespace);
  if (workloads.length === 0)
    throw new Error(
      `There is no such workload in ${namespace ?? 'any namespace'}.`,
    );

  const all = (await inventory.asDeployed(workloads)).map(deployed => {
    const neverPaused = inventory.whyNeverPaused(deployed.workload);
    const changes = changesFor(inventory, deployed, change);
    const harms = changes.map(one =>
      one.type === 'fix'
        ? whyFixIsUnsafe(deployed, one.id, neverPaused)
        : undefined,
    );
    return {
      deployed,
      neverPaused,
      changes: changes.filter((_, at) => !harms[at]),
      unsafe: harms.every(Boolean) ? harms[0] : undefined,
    };
  });
  const { edits, attempts, proof, drops } = await planChanges(
    checkout.repository,
    all.map(({ changes }) => changes),
    {
      tools: builtInTools,
      renderer: installedRenderer(),
      remotes,
      peers: all
        .filter(({ neverPaused }) => !neverPaused)
        .map(({ deployed }) => deployed),
      mayReachOthers,
      whyNotHere: one =>
        one.type === 'fix'
          ? whyWrongRepository(remotes, repositoriesFor(one.deployed, one.id))
          : undefined,
    },
  );
  const results = all.map(({ deployed, unsafe }, at) => ({
    ...resultOf(deployed, attempts[at] ?? [], change),
    ...(unsafe && { outcome: 'unchanged', message: unsafe }),
  }));
  const warning = dropWarning(drops);
  if (write) checkout.write(edits);

  const diff = diffOf(edits);
  if (terminal.format) {
    terminal.result(
      { warning, workloads: results, diff, proof, written: write === true },
      () => [],
    );
  } else {
    if (warning) terminal.warn(warning);
    terminal.verbatim(diff);
    results.forEach(result => explain(terminal, result));
    if (proof?.summary) terminal.note(`Proof: ${proof.summary}.`);
    proof?.unchecked.forEach(gap => terminal.note(`Not checked: ${gap}`));
    if (edits.length > 0)
      terminal.note(
        write
          ? 'Written. Review it, and commit it.'
          : 'Nothing was written. To make these edits, add --write.',
      );
  }
  return results.some(({ outcome }) => outcome === 'refused') ? 1 : 0;
}
