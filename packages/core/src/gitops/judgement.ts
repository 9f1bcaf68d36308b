import { Fix } from './assessment';
import { Ownership } from './ownership';
import { Judgement } from './tool';

const omitChecklist = (
  done: boolean,
  text = 'Git leaves spec.replicas out',
): Judgement['checklist'] => [{ step: 'omit-replicas', done, text }];

export const holds = (reason: string, step?: string): Judgement => ({
  verdict: 'holds',
  reason,
  fixes: [],
  checklist: omitChecklist(true, step),
});

/** For tools whose whole rule is: they set the field if, and only if, Git has it. */
export function judgeByOwnership(
  ownership: Ownership,
  ifGitSets: Pick<Judgement, 'verdict' | 'reason'>,
  fixes: () => Fix[],
): Judgement {
  if (ownership.git === 'omits')
    return holds(`${ownership.why} A pause holds.`);
  const outcome =
    ownership.git === 'sets'
      ? {
          verdict: ifGitSets.verdict,
          reason: `${ifGitSets.reason} ${ownership.why}`,
        }
      : { verdict: 'unknown' as const, reason: ownership.why };
  return { ...outcome, fixes: fixes(), checklist: omitChecklist(false) };
}
