import {
  builtInTools,
  diffOf,
  describeProof,
  dropWarning,
  fixIdsOf,
  planChanges,
  repositoriesFor,
  whyFixIsUnsafe,
} from '@napwake/core';
import { Selection } from '../inventory/selection';
import { Checkout } from '../repository/checkout';
import { ReadingOptions } from '../repository/reading';
import { remotesOf, whyWrongRepository } from '../repository/remotes';
import { Session } from '../session/session';
import { changesFor } from './fixAttempts';
import { reportFixes, resultOf } from './fixReport';
import { fixTargetsOf } from './fixTargets';
import { reportGaps } from './gapReport';

export const CHANGES = [
  ...fixIdsOf(builtInTools),
  'onboard',
  'end-dry-run',
  'opt-in-namespace',
];

export interface FixOptions extends ReadingOptions {
  change?: string;
  write?: boolean;
  anyRemote?: boolean;
  mayReachOthers?: boolean;
}

export async function fix(
  session: Session,
  names: string[],
  options: FixOptions,
): Promise<number> {
  const { terminal } = session;
  const { repo, change, write, anyRemote, mayReachOthers } = options;
  const selection = new Selection(names, session.options);
  const checkout = new Checkout(repo);
  const remotes = anyRemote ? [] : remotesOf(repo);
  const { targets, inventory, means, gaps, isChosen } = await fixTargetsOf(
    session,
    checkout.repository,
    selection,
    options,
    remotes,
  );

  const all = targets.map(target => {
    const { deployed, neverPaused } = target;
    const changes = changesFor(inventory, deployed, change);
    const harms = changes.map(one =>
      one.type === 'fix'
        ? whyFixIsUnsafe(deployed, one.id, neverPaused)
        : undefined,
    );
    return {
      ...target,
      changes: changes.filter((_, at) => !harms[at]),
      unsafe: harms.every(Boolean) ? harms[0] : undefined,
    };
  });
  const { edits, attempts, proof, drops } = await planChanges(
    checkout.repository,
    all.map(({ changes }) => changes),
    {
      means,
      peers: all
        .filter(({ neverPaused }) => !neverPaused)
        .map(({ deployed }) => deployed),
      mayReachOthers,
      isChosen,
      whyNotHere: one =>
        one.type === 'fix' && inventory
          ? whyWrongRepository(remotes, repositoriesFor(one.deployed, one.id))
          : undefined,
    },
  );
  const results = all.map(({ deployed, unsafe, environment }, at) => ({
    ...resultOf(deployed, attempts[at] ?? [], change),
    ...(unsafe && { outcome: 'unchanged', message: unsafe }),
    environment,
  }));
  const warning = dropWarning(drops);
  if (write) checkout.write(edits);

  const diff = diffOf(edits);
  const isWide = terminal.format === 'wide';
  if (terminal.format && !isWide) {
    terminal.result(
      {
        warning,
        workloads: results,
        diff,
        proof,
        gaps,
        written: write === true,
      },
      () => [],
    );
  } else {
    if (warning) terminal.warn(warning);
    terminal.verbatim(diff);
    // Those of the chosen places are shown with what closes them.
    const rest = (proof?.unchecked ?? []).filter(
      text => isWide || !gaps.some(one => text.endsWith(one.text)),
    );
    const lines = [
      ...reportFixes(
        results,
        edits.map(({ path }) => path),
        isWide,
      ),
      ...(proof?.summary ? [describeProof(proof.summary)] : []),
      ...rest.map(text => `Not checked: ${text}`),
      ...reportGaps(gaps, isWide),
    ];
    if (edits.length > 0)
      lines.push(
        write
          ? 'The edits are written. Review them with git diff, and commit them.'
          : 'Nothing was written. To make these edits, add --write.',
      );
    terminal.note(lines.join('\n'));
  }
  return results.length === 0 ||
    results.some(({ outcome }) => outcome === 'refused')
    ? 1
    : 0;
}
