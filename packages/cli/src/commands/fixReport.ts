import {
  Attempt,
  clip,
  counted,
  DeployedWorkload,
  idOfChange,
  isGitOps,
  refOf,
  someOf,
} from '@napwake/core';
import { indented, label } from '../session/terminal';

export function resultOf(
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
      message: `The change ${id} edits ${someOf(plan.edits.map(({ path }) => path))}.`,
      notes: plan.notes,
    };
  if (plan?.ok && isShared)
    return {
      ...about,
      outcome: 'edited',
      message: `The change ${id} is covered by the edit for another workload.`,
    };
  if (plan?.ok)
    return {
      ...about,
      outcome: 'unchanged',
      message: `The repository already has the change ${id}.`,
    };
  if (plan)
    return {
      ...about,
      outcome: 'refused',
      message: 'Napwake cannot make this edit for you.',
    };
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

export type FixResult = ReturnType<typeof resultOf> & { environment?: string };

/** More than these are counted and not listed, so that the output fits a screen. */
const MOST_LISTED = 4;
const MOST_CAUSES = 4;
const LONGEST_CAUSE = 300;

const nameOf = (result: FixResult) =>
  label(result) + (result.environment ? ` (${result.environment})` : '');

const whyNot = ({
  change,
  why,
  mayReachOthers,
}: FixResult['refusals'][number]) =>
  `Could not use ${change}: ${why}${mayReachOthers ? ' If that is acceptable, add --may-reach-others.' : ''}`;

function explain(result: FixResult): string[] {
  const { outcome, message, notes, refusals } = result;
  return [
    `${nameOf(result)}: ${message}`,
    ...refusals.flatMap(refusal => [
      `  ${whyNot(refusal)}`,
      ...refusal.candidates.map(place => `    ${place}`),
    ]),
    ...notes.map(note => `  Note: ${note}`),
    ...(outcome === 'refused' && refusals[0]
      ? ['  Make this change by hand:', ...indented(refusals[0].snippet, 4)]
      : []),
  ];
}

export function reportFixes(
  results: FixResult[],
  files: string[],
  isWide: boolean,
): string[] {
  if (isWide || results.length <= MOST_LISTED) return results.flatMap(explain);
  const {
    edited = [],
    unchanged = [],
    refused = [],
  } = Object.groupBy(results, ({ outcome }) => outcome);
  const causes = [
    ...Map.groupBy(
      refused,
      ({ refusals: [first], message }) => first?.reason ?? message,
    ).values(),
  ];
  const notes = [...new Set(edited.flatMap(result => result.notes))];
  return [
    `Workloads: ${edited.length} fixed, ${unchanged.length} with nothing to change, ${refused.length} refused.`,
    ...(files.length > 0
      ? [`The edits are in ${counted(files.length, 'file')}: ${someOf(files)}.`]
      : []),
    ...notes.slice(0, MOST_LISTED).map(note => `Note: ${note}`),
    ...causes
      .sort((a, b) => b.length - a.length)
      .slice(0, MOST_CAUSES)
      .flatMap(([first, ...more]) =>
        first
          ? [
              `Refused: ${nameOf(first)}${more.length > 0 ? `, and ${more.length} more like it` : ''}.`,
              `  ${clip(first.refusals[0] ? whyNot(first.refusals[0]) : first.message, LONGEST_CAUSE)}`,
            ]
          : [],
      ),
    'To see every workload, add -o wide.',
  ];
}
