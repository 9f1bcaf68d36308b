import { WorkloadView } from '@napwake/backstage-plugin-napwake-common';
import { factIn, placeKey } from '@napwake/core';
import { useState } from 'react';
import { isPaused } from '../requests/offers';
import { Sent } from '../requests/useRequests';
import { useText } from '../text/words';

/**
 * Shows a workload as waking from the press of Wake. That ends with a refusal, or else with the first view
 * that is loaded after the answer, so it does not flicker back to asleep in between.
 */
export function useWakesShown(
  workloads: WorkloadView[],
  sent: Sent | undefined,
): WorkloadView[] {
  const t = useText();
  const [olderThanAnswer] = useState(() => new WeakSet<WorkloadView>());
  if (sent?.intent.kind !== 'wake' || sent.failure) return workloads;
  const { intent, answers } = sent;
  const waking = new Set(
    (
      answers?.filter(({ outcome }) => outcome === 'woken') ?? intent.workloads
    ).map(placeKey),
  );
  const message = t('workload.wakeAsked');
  return workloads.map(workload => {
    if (!answers) olderThanAnswer.add(workload);
    return waking.has(placeKey(workload)) &&
      olderThanAnswer.has(workload) &&
      isPaused(workload)
      ? {
          ...workload,
          state: 'waking',
          message,
          facts: { ...workload.facts, message: factIn({ message }) },
        }
      : workload;
  });
}
