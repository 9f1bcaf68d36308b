import { Outcome, placeKey } from '@napwake/core';
import { Notice } from '../parts/Notice';
import { sayHere } from '../text/times';
import { capitalised, fullName, useText } from '../text/words';
import { lineOfLeftOut, ReportLine, reportLines } from './reportLines';
import { Intent, usePlan } from './usePlan';

const MOST_LINES = 30;

/** With `isBrief` the page shows each workload itself, so this keeps to requests that were not carried out. */
export function RequestReport({
  intent,
  answers,
  leftOut = [],
  isBrief,
  onClose,
}: {
  intent: Intent;
  answers: Outcome[];
  /** Those that were asked for, and that the plan then left as they were. */
  leftOut?: Outcome[];
  isBrief: boolean;
  onClose(): void;
}) {
  const t = useText();
  const { value, error, isLate } = usePlan(intent);
  // The page itself says that the backend does not answer.
  if (!value || error || isLate) return null;
  const lines = [
    ...leftOut.map(lineOfLeftOut),
    ...reportLines(intent, answers, value),
  ]
    .sort((a, b) => Number(a.isSettled) - Number(b.isSettled))
    .filter(
      ({ label }) => !isBrief || label === 'refused' || label === 'pending',
    );
  if (lines.length === 0) return null;
  const labelOf = ({ label, toolName = '' }: ReportLine) =>
    label === 'refused' || label === 'pending' || label === 'undone'
      ? t(`outcome.${label}`, { toolName })
      : t(`state.${label}`);
  return (
    <Notice
      severity={lines[0]?.isSettled ? 'info' : 'warning'}
      title={t(`report.${intent.kind}`, {
        count: answers.length + leftOut.length,
      })}
      onClose={onClose}
    >
      {lines.slice(0, MOST_LINES).map(line => (
        <div key={placeKey(line)}>
          <strong>{labelOf(line)}:</strong> {fullName(t, line)}.{' '}
          {capitalised(sayHere(line.message, line.fact))}
        </div>
      ))}
      {lines.length > MOST_LINES && (
        <div>{t('count.more', { count: lines.length - MOST_LINES })}</div>
      )}
    </Notice>
  );
}
