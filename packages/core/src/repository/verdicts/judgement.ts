import { Reason, withNotes, Workload } from '../../model';
import { Fix, Verdict } from '../descriptors/assessment';
import {
  GitOpsToolRules,
  Judge,
  Judgement,
  Outlook,
  Subject,
  ToolActivity,
  wroteTo,
} from '../descriptors/tool';
import { ownershipOf } from './ownership';

const WORST_FIRST: Verdict[] = [
  'reverts',
  'reverts-on-sync',
  'unknown',
  'holds',
];

/** Marks outlive a move from one tool to another, so one that wrote fields comes before one that only left marks. */
export function inChargeAmong<T extends Judge>(
  judges: T[],
  subject: Subject,
): T[] {
  const hasWritten = (one: T) => wroteTo(subject.workload, one.managers);
  const marked = judges.filter(one => one.recognise(subject));
  const preferences = [marked.filter(hasWritten), judges.filter(hasWritten)];
  return preferences.find(some => some.length > 0) ?? marked;
}

const worstFirst = (a: Outlook, b: Outlook) =>
  WORST_FIRST.indexOf(a.verdict) - WORST_FIRST.indexOf(b.verdict);

export const worstOf = <T extends Judge>(judges: T[], subject: Subject) =>
  judges
    .map(by => ({ ...by.judge(subject), by }))
    .sort(worstFirst)
    .at(0);

/** The worst verdict counts. Fixes are alternatives, so only those of the first open step are given. */
export function withDoubts(
  main: Judgement,
  ...doubts: (Judgement | undefined)[]
): Judgement {
  const all = [main, ...doubts.filter(one => one !== undefined)];
  const open = all.filter(({ verdict }) => verdict !== 'holds');
  const [worst, ...others] = open.toSorted(worstFirst);
  if (!worst || all.length === 1) return main;
  return {
    ...main,
    verdict: worst.verdict,
    reason:
      others.length > 0
        ? withNotes(worst.reason, ...others.map(({ reason }) => reason))
        : worst.reason,
    fixes: open.find(({ fixes }) => fixes.length > 0)?.fixes ?? [],
    checklist: all.flatMap(({ checklist }) => checklist),
  };
}

/** For which Napwake has no fix. */
export const doubt = (reason: Reason): Judgement => ({
  verdict: 'unknown',
  reason,
  fixes: [],
  checklist: [],
});

function omitStep(
  { way: { parent, field } }: Workload,
  done: boolean,
  text = `Git does not set ${parent}.${field}`,
) {
  return [
    {
      step: 'omit-replicas',
      done,
      text,
      action: `stop Git from setting ${parent}.${field}`,
    },
  ];
}

/** `done` is what the checklist says, where that is not that Git leaves the field out. */
export const holds = (
  workload: Workload,
  reason: Reason,
  done?: string,
): Judgement => ({
  verdict: 'holds',
  reason,
  fixes: [],
  checklist: omitStep(workload, true, done),
});

/**
 * For a tool whose whole rule is that it sets the field if, and only if, Git has it.
 * @public
 */
export function judgeByOwnership(
  subject: Subject,
  tool: Pick<GitOpsToolRules, 'name' | 'managers'>,
  {
    ifGitSets,
    fixes,
    ...activity
  }: { ifGitSets: Outlook; fixes(): Fix[] } & ToolActivity,
): Judgement {
  const { git, why } = ownershipOf(subject, tool, activity);
  if (git === 'omits')
    return {
      ...holds(subject.workload, {
        ...why,
        text: `${why.text} It will stay asleep when paused.`,
      }),
      activity,
    };
  const { verdict, reason } = ifGitSets;
  const outlook: Outlook =
    git === 'sets'
      ? { verdict, reason: withNotes(reason, why) }
      : { verdict: 'unknown', reason: why };
  return {
    ...outlook,
    activity,
    fixes: fixes(),
    checklist: omitStep(subject.workload, false),
  };
}

export const reverts = (reason: Reason): Outlook => ({
  verdict: 'reverts',
  reason,
});
export const revertsOnSync = (reason: Reason): Outlook => ({
  verdict: 'reverts-on-sync',
  reason,
});
export const mayRevert = (reason: Reason): Outlook => ({
  verdict: 'unknown',
  reason,
});
