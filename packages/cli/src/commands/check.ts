import {
  counted,
  isAsleep,
  refOf,
  say,
  someOf,
  Spot,
  Verdict,
} from '@napwake/core';
import { readFiles } from '../inventory/fromFiles';
import { Selection } from '../inventory/selection';
import { Baseline } from '../repository/baseline';
import { Checkout } from '../repository/checkout';
import { meansOf, namesCluster, ReadingOptions } from '../repository/reading';
import { remotesIfAny } from '../repository/remotes';
import { Chosen, surveyFor } from '../repository/survey';
import { Session } from '../session/session';
import { UsageError } from '../session/terminal';
import { CheckResult, reportCheck, whyLeftOut } from './checkReport';
import { Checked, sarifOf } from './sarif';
import { failingFrom } from './scanReport';

function whyNeverPaused({
  workload,
  neverPaused,
  deployed: { gitops },
}: Chosen): string | undefined {
  if (neverPaused) return say(neverPaused, 0);
  // KEDA starts a workload from zero, whatever Git says.
  return isAsleep(workload) &&
    gitops.verdict.startsWith('reverts') &&
    !gitops.missing.includes('keda-annotation')
    ? 'Git keeps it stopped, so Napwake has nothing to pause.'
    : undefined;
}

export interface CheckOptions extends ReadingOptions {
  failOn?: Verdict;
  baseline?: string;
  writeBaseline?: string | boolean;
}

const placeOf = ({ path, line = 1 }: Spot) => ({ file: path || '.', line });

function checked({
  workload,
  deployed,
  at,
  ownerAt,
  cluster,
  environment,
  deployedBy,
}: Chosen): Checked {
  const { tool, verdict, reason, missing } = deployed.gitops;
  return {
    ...refOf(workload),
    environment,
    cluster,
    deployedBy,
    tool,
    verdict,
    reason,
    missing,
    ...placeOf(at),
    owner: ownerAt && placeOf(ownerAt),
  };
}

export async function check(
  session: Session,
  names: string[],
  options: CheckOptions,
): Promise<number> {
  const { terminal } = session;
  const { repo, failOn, filename, writeBaseline } = options;
  const selection = new Selection(names, session.options);
  const baselineFile =
    typeof writeBaseline === 'string' ? writeBaseline : options.baseline;
  if (writeBaseline && !baselineFile)
    throw new UsageError(
      '--write-baseline needs --baseline FILE, which it writes.',
    );
  let baseline =
    baselineFile === undefined || writeBaseline
      ? new Baseline()
      : Baseline.read(baselineFile);
  const { repository } = new Checkout(repo);
  const dump: unknown[] = [];
  if (filename) await readFiles(filename, terminal, true, dump);
  const means = meansOf(
    session,
    options,
    remotesIfAny(repo),
    filename ? dump : namesCluster(session),
  );
  const { chosen, gaps, environments } = await surveyFor(
    session,
    repository,
    means,
    selection,
    options.in,
  );

  const judged = chosen
    .filter(one => !whyNeverPaused(one) || selection.hasNames)
    .map(checked)
    .sort(
      (a, b) =>
        a.file.localeCompare(b.file) ||
        a.line - b.line ||
        a.environment.localeCompare(b.environment),
    );
  const refuseIfLacking = (option: string) => {
    if (means.lacked.size > 0)
      throw new UsageError(
        `${option}: this repository cannot be checked without ${[...means.lacked].join(' and ')}. Put it on PATH.`,
      );
  };
  if (writeBaseline && baselineFile) {
    refuseIfLacking('--write-baseline');
    baseline = Baseline.write(baselineFile, judged, gaps);
  }
  const result: CheckResult = {
    workloads: judged.map(one => ({
      ...one,
      accepted: baseline.hasWorkload(one) || undefined,
    })),
    gaps: gaps.map(one => ({
      ...one,
      accepted: baseline.hasGap(one) || undefined,
    })),
    leftOut: chosen.flatMap(one => {
      const { workload, environment } = one;
      const reason = whyNeverPaused(one);
      return reason ? { ...refOf(workload), environment, reason } : [];
    }),
  };
  const unchecked = [
    ...new Set(gaps.map(({ text }) => text)),
    ...result.leftOut.map(whyLeftOut),
  ];
  const failing = failingFrom(failOn);
  terminal.result(
    terminal.format === 'sarif'
      ? sarifOf(result.workloads, result.gaps, failing)
      : { ...result, unchecked },
    () => reportCheck(result, terminal.format === 'wide'),
  );
  if (options.in && chosen.length === 0)
    terminal.note(
      `The repository's environments are: ${someOf(environments) || 'none'}.`,
    );
  if (writeBaseline) terminal.note(`Wrote ${baselineFile}.`);
  if (!failOn) return 0;

  refuseIfLacking(`--fail-on ${failOn}`);
  const failed = result.workloads.filter(
    ({ verdict, accepted }) => failing.includes(verdict) && !accepted,
  ).length;
  const open = new Set(
    result.gaps.filter(({ accepted }) => !accepted).map(({ text }) => text),
  ).size;
  // A mistyped folder or namespace must not pass a pipeline.
  if (judged.length + open === 0)
    throw new UsageError(
      `--fail-on ${failOn}: no workload was found to check.`,
    );
  if (failed > 0)
    terminal.note(
      `--fail-on ${failOn}: ${failed} of ${judged.length} workloads fail.`,
    );
  if (open > 0)
    terminal.note(
      `--fail-on ${failOn}: ${counted(open, 'part')} of the repository could not be checked, and may hold a workload that fails. To accept what is there today, run it once with --baseline FILE --write-baseline.`,
    );
  return failed + open > 0 ? 1 : 0;
}
