import { makeStyles } from '@material-ui/core/styles';
import { WorkloadView } from '@napwake/backstage-plugin-napwake-common';
import { UNKNOWN_MANAGER } from '@napwake/core';
import { PropsWithChildren, ReactNode } from 'react';
import { wakeOnRequestOf } from '../data/conditions';
import { Muted } from '../parts/Muted';
import { StateLabel } from '../parts/StateLabel';
import { RelativeTime } from '../parts/Time';
import { formatResources } from '../text/amounts';
import { useText } from '../text/words';
import { lastWokenOf } from './lastWoken';
import { Outlook, stateOf } from './Outlook';

const useStyles = makeStyles(theme => ({
  facts: {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fit, minmax(140px, 1fr))',
    gap: theme.spacing(2, 3),
    margin: 0,
  },
  term: {
    ...theme.typography.caption,
    color: theme.palette.text.secondary,
    textTransform: 'uppercase',
    letterSpacing: 0.5,
    fontWeight: 700,
  },
  value: { ...theme.typography.body1, margin: 0 },
}));

function Entry({
  term,
  value,
  children,
}: PropsWithChildren<{ term: string; value: ReactNode }>) {
  const classes = useStyles();
  return (
    <div>
      <dt className={classes.term}>{term}</dt>
      <dd className={classes.value} aria-label={term}>
        {value}
        <Muted>{children}</Muted>
      </dd>
    </div>
  );
}

function LastWoken({ workload }: { workload: WorkloadView }) {
  const t = useText();
  const last = lastWokenOf(t, workload);
  const owners = workload.fieldOwners
    .filter(({ field }) => field === 'replicas')
    .map(({ manager }) => manager);
  return (
    <Entry
      term={t('workload.lastWokenBy')}
      value={last?.by ?? t('workload.nobodySoFar')}
    >
      {last && (
        <div>
          {t('workload.scaledTo', {
            count: last.replicas,
            time: <RelativeTime iso={last.time} isPast />,
          })}{' '}
          {'fieldManager' in last &&
            (last.by === UNKNOWN_MANAGER
              ? t('workload.namelessScalers')
              : t('workload.isFieldManager'))}
          {last.waitedSeconds !== undefined &&
            t('workload.callerWaited', {
              waitedSeconds: String(last.waitedSeconds),
            })}
        </div>
      )}
      {!last &&
        owners.length > 0 &&
        t('workload.replicasWereSet', {
          owners: owners.join(t('workload.and')),
        })}
    </Entry>
  );
}

function Size({ workload }: { workload: WorkloadView }) {
  const t = useText();
  const { way, replicas, floor, isRunning, pause, parts, frees } = workload;
  const freed = frees &&
    (pause || (workload.actions.pause.allowed && isRunning)) && (
      <div>
        {t(pause ? 'workload.freed' : 'workload.wouldFree', {
          resources: formatResources(t, frees),
        })}
      </div>
    );
  if (way === 'switch')
    return (
      <Entry
        term={parts ? t('workload.switch') : t('workload.schedule')}
        value={isRunning ? t('workload.runs') : t('workload.suspended')}
      >
        {freed}
      </Entry>
    );
  return (
    <Entry term={t('workload.replicas')} value={replicas}>
      {pause &&
        (way === 'shrink'
          ? t('workload.shrunk')
          : t('workload.pausedFrom', {
              previousReplicas: String(pause.previousReplicas),
            }))}
      {isRunning && (
        <div>
          {t('workload.ready', {
            readyReplicas: String(workload.readyReplicas),
          })}
        </div>
      )}
      {isRunning && floor && (
        <div>{t('workload.sleepsAt', { count: floor })}</div>
      )}
      {freed}
    </Entry>
  );
}

export function Facts({ workload }: { workload: WorkloadView }) {
  const t = useText();
  const { dryRun } = workload;
  const { toolName, verdict, deployedBy } = workload.gitops;
  const routed = wakeOnRequestOf(workload);
  return (
    <dl className={useStyles().facts}>
      <Entry
        term={t('workload.state')}
        value={<StateLabel state={stateOf(workload)} />}
      >
        <div>
          <Outlook workload={workload} />
        </div>
        {routed?.reason === 'Routed' && <div>{routed.message}</div>}
        {workload.asleepUntil && workload.isRunning && !workload.pause && (
          <div>
            {t('intent.wakeTime', {
              time: <RelativeTime iso={workload.asleepUntil.until} />,
            })}
          </div>
        )}
        {dryRun && (
          <div>
            {t('common.dryRunCounted', {
              pauses: t('count.pauses', { count: dryRun.pauses }),
              hours: t('count.hours', { count: dryRun.hours }),
            })}{' '}
            {dryRun.pausesInUse !== undefined &&
              t('intent.pausesInUse', { count: dryRun.pausesInUse })}
          </div>
        )}
      </Entry>
      <Size workload={workload} /> <LastWoken workload={workload} />
      <Entry term="GitOps" value={toolName ?? t('workload.none')}>
        <div>{t(`verdict.${verdict}`)}</div>
        {deployedBy && (
          <div>
            {[
              `${deployedBy.kind} ${deployedBy.name}`,
              ...new Set([deployedBy.syncStatus, deployedBy.health]),
            ]
              .filter(Boolean)
              .join(' · ')}
          </div>
        )}
      </Entry>
    </dl>
  );
}
