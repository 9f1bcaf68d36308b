import { Link } from '@backstage/core-components';
import { WorkloadView } from '@napwake/backstage-plugin-napwake-common';
import { manualLinkIn, pauseWarning, withoutLinks } from '@napwake/core';
import { Notice } from '../parts/Notice';
import { conflictOf } from './conditions';
import { RoutingNotice } from './RoutingNotice';

const CONDITION_TITLES: Record<string, string> = {
  InvalidSetting: 'A setting cannot be read',
  PausedTooSoon: 'It was paused too soon',
  SignalUnreadable: 'Napwake cannot tell whether it is in use',
  WriteFailed: 'The cluster refuses a write',
};

export function Warnings({ workload }: { workload: WorkloadView }) {
  const { conditions, gitops, actions } = workload;
  const conflict = conflictOf(workload);
  const manual = conflict && manualLinkIn(conflict.message);
  const warning =
    !conflict && actions.pause.allowed && pauseWarning(workload.gitops);
  return (
    <>
      {conflict && (
        <Notice
          severity={gitops.missing.length > 0 ? 'error' : 'info'}
          title="GitOps conflict"
        >
          <div>
            {withoutLinks(conflict.message)}{' '}
            {manual?.startsWith('http') && (
              <Link to={manual} underline="always" color="inherit">
                Why this happens
              </Link>
            )}
          </div>
        </Notice>
      )}
      {warning && <Notice severity="warning">{warning}</Notice>}
      <RoutingNotice workload={workload} />
      {gitops.tugOfWar && (
        <Notice severity="warning" title="A tug of war over replicas">
          {gitops.tugOfWar.message}
        </Notice>
      )}
      {conditions
        .filter(
          ({ type, status }) => status === 'True' && type in CONDITION_TITLES,
        )
        .map(({ type, message }) => (
          <Notice key={type} severity="warning" title={CONDITION_TITLES[type]}>
            {message}
          </Notice>
        ))}
    </>
  );
}
