import { Link } from '@backstage/core-components';
import { WorkloadView } from '@napwake/backstage-plugin-napwake-common';
import {
  conditionOf,
  CONDITIONS,
  conditionsWith,
  hasTrait,
  routingWarning,
} from '@napwake/core';
import { conflictOf, forewarningOf } from '../data/conditions';
import { Notice } from '../parts/Notice';
import { sayHere } from '../text/times';
import { useText } from '../text/words';

export function Warnings({ workload }: { workload: WorkloadView }) {
  const t = useText();
  const { facts, gitops } = workload;
  const conflict = conflictOf(workload);
  const why = facts.conditions.GitOpsConflict;
  const manual = String(why?.values.manualUrl);
  const warning = forewarningOf(workload);
  const routed = routingWarning(workload);
  return (
    <>
      {conflict && (
        <Notice
          severity={gitops.verdict === 'holds' ? 'info' : 'error'}
          title={t('workload.gitopsConflict')}
        >
          <div>
            {sayHere(conflict.message, why)}{' '}
            {manual.startsWith('http') && (
              <Link to={manual} underline="always" color="inherit">
                {t('workload.whyHappens')}
              </Link>
            )}
          </div>
        </Notice>
      )}
      {warning && <Notice severity="warning">{warning}</Notice>}
      {routed && (
        <Notice severity={routed.status === 'True' ? 'info' : 'warning'}>
          {routed.message}
        </Notice>
      )}
      {gitops.tugOfWar && (
        <Notice severity="warning" title={t('workload.tugOfWar')}>
          {gitops.tugOfWar.message}
        </Notice>
      )}
      {conditionsWith('level').map(type => {
        if (hasTrait(type, 'hasOwnPlace')) return null;
        const { status, message = '' } = conditionOf(workload, type) ?? {};
        return (
          status === 'True' && (
            <Notice
              key={type}
              severity={CONDITIONS[type].level}
              title={t(`warning.${type}`)}
            >
              {sayHere(message, facts.conditions[type])}
            </Notice>
          )
        );
      })}
    </>
  );
}
