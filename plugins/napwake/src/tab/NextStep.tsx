import { parseEntityRef } from '@backstage/catalog-model';
import { Link } from '@backstage/core-components';
import { useRouteRef } from '@backstage/core-plugin-api';
import { entityRouteRef } from '@backstage/plugin-catalog-react';
import Typography from '@material-ui/core/Typography';
import { WorkloadView } from '@napwake/backstage-plugin-napwake-common';
import { fixAnchor } from '@napwake/core';
import { PropsWithChildren } from 'react';
import { isInDryRun, needsFix, needsSomebody } from '../data/conditions';
import { Muted } from '../parts/Muted';
import { WorkloadsOf } from '../requests/offers';
import { useText } from '../text/words';

/** The most pressing comes first. */
const STEPS = [
  ['failed', ({ state }) => state === 'failed'],
  ['dropped', ({ droppedFrom }) => droppedFrom !== undefined],
  ['fix', one => needsFix(one) && one.gitops.verdict.startsWith('reverts')],
  ['unsure', one => needsFix(one) && one.gitops.verdict === 'unknown'],
  ['warning', needsSomebody],
  ['dryRun', one => isInDryRun(one) && one.writable],
] as const satisfies [string, (workload: WorkloadView) => boolean][];

/** A System's tab has only a row for each workload, so its details are on its own entity's tab. */
function LinkToOwnTab({
  entity,
  anchor,
  children,
}: PropsWithChildren<{ entity: string; anchor: string }>) {
  const route = useRouteRef(entityRouteRef)(parseEntityRef(entity));
  return (
    <Link to={`${route}/napwake${anchor}`} underline="always">
      {children}
    </Link>
  );
}

export function NextStep({
  view: { workloads, clusters, onboarding },
  isSystem,
}: {
  view: WorkloadsOf;
  isSystem: boolean;
}) {
  const t = useText();
  const [next] = STEPS.flatMap(([step, applies]) =>
    workloads.filter(applies).map(workload => ({ step, workload })),
  );
  if (next) {
    const { name, namespace, gitops, entities } = next.workload;
    const anchor = `#${fixAnchor(next.workload)}`;
    const words = t(`tab.step.${next.step}`, {
      workload: t('tab.workloadIn', { name, namespace }),
      tool: gitops.toolName ?? t('workload.someTool'),
    });
    const more = workloads.filter(needsSomebody).length - 1;
    return (
      <Typography variant="body2">
        <strong>{t('tab.nextStep')}</strong>{' '}
        {isSystem && entities[0] ? (
          <LinkToOwnTab entity={entities[0]} anchor={anchor}>
            {words}
          </LinkToOwnTab>
        ) : (
          <Link to={anchor} underline="always">
            {words}
          </Link>
        )}
        . {more > 0 && t('tab.moreSteps', { count: more })}
      </Typography>
    );
  }
  if (onboarding?.problems.length || !workloads.some(({ managed }) => managed))
    return null;
  return (
    <Muted>
      {clusters.every(({ state, message }) => state === 'ready' && !message)
        ? t('tab.nothingToDo')
        : t('tab.toDoUnknown')}
    </Muted>
  );
}
