import { Outcome } from '@napwake/core';
import { Fragment, ReactNode, useState } from 'react';
import { useClient } from '../data/useClient';
import { Floating } from '../parts/Floating';
import { PlanDialog } from './PlanDialog';
import { RequestFailure } from './RequestFailure';
import { RequestProgress } from './RequestProgress';
import { RequestReport } from './RequestReport';
import { Intent } from './usePlan';

export interface Requester {
  busy: boolean;
  start(intent: Intent): void;
}

/** The last request. It is under way until it has answers or a failure. */
export interface Sent {
  intent: Intent;
  answers?: Outcome[];
  leftOut?: Outcome[];
  failure?: Error;
}

/**
 * Shows the plan, sends it in one call so that no service is parted from its database, and reports.
 * `isOnTab`: the page shows every workload that can be asked, and a wake needs no plan.
 */
export function useRequests(
  onDone: () => void,
  isOnTab: boolean,
): Requester & { display: ReactNode; sent?: Sent } {
  const client = useClient();
  const [planning, setPlanning] = useState<Intent>();
  const [sent, setSent] = useState<Sent>();
  async function send(intent: Intent, leftOut?: Outcome[]) {
    const { kind, workloads, ...options } = intent;
    setPlanning(undefined);
    setSent({ intent });
    setSent(
      await client.requestForWorkloads(workloads, kind, options).then(
        ({ outcomes }) => ({ intent, answers: outcomes, leftOut }),
        failure => ({ intent, failure }),
      ),
    );
    onDone();
  }
  const start = (intent: Intent) =>
    intent.for || (intent.kind === 'wake' && isOnTab)
      ? send(intent)
      : setPlanning(intent);
  const busy = sent !== undefined && !sent.answers && !sent.failure;
  const close = () => setSent(undefined);
  const isNews =
    !isOnTab ||
    sent?.answers?.some(
      ({ outcome }) => outcome === 'refused' || outcome === 'pending',
    );
  const Place = isOnTab ? Floating : Fragment;
  const display = (
    <>
      <Place>
        {busy && <RequestProgress intent={sent.intent} />}
        {sent?.failure && (
          <RequestFailure
            failure={sent.failure}
            intent={sent.intent}
            onRetry={() => start(sent.intent)}
            onClose={close}
          />
        )}
        {sent?.answers && isNews && (
          <RequestReport
            intent={sent.intent}
            answers={sent.answers}
            leftOut={isOnTab ? [] : sent.leftOut}
            isBrief={isOnTab}
            onClose={close}
          />
        )}
      </Place>
      {planning && (
        <PlanDialog
          intent={planning}
          onConfirm={send}
          onCancel={() => setPlanning(undefined)}
        />
      )}
    </>
  );
  return { busy, start, display, sent };
}
