import { Outcome, RequestKind } from '@napwake/backstage-plugin-napwake-common';
import { placeKey } from '@napwake/core';
import { Notice } from '../parts/Notice';
import { capitalised, fullName } from '../parts/words';

export interface Report {
  kind: RequestKind;
  outcomes: Outcome[];
  failure?: string;
}

const OUTCOME_WORDS = {
  paused: 'Paused',
  woken: 'Woken',
  unchanged: 'Unchanged',
  refused: 'Left as it was',
  pending: 'No answer yet',
};

export function RequestReport({
  report: { kind, outcomes, failure },
  onClose,
}: {
  report: Report;
  onClose(): void;
}) {
  const incomplete = outcomes.some(
    ({ outcome }) => outcome === 'refused' || outcome === 'pending',
  );
  const severity = incomplete ? 'info' : 'success';
  return (
    <Notice
      severity={failure ? 'error' : severity}
      title={failure && `${capitalised(kind)} failed`}
      onClose={onClose}
    >
      {failure}
      {outcomes.map(outcome => (
        <div key={placeKey(outcome)}>
          <strong>{OUTCOME_WORDS[outcome.outcome]}:</strong> {fullName(outcome)}
          . {outcome.message}
        </div>
      ))}
    </Notice>
  );
}
