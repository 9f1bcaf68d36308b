import { makeStyles } from '@material-ui/core/styles';
import { WorkloadView } from '@napwake/backstage-plugin-napwake-common';
import { TOOL_NAMES, UNKNOWN_MANAGER } from '@napwake/core';
import { PropsWithChildren, ReactNode } from 'react';
import { Muted } from '../parts/Muted';
import { StateLabel } from '../parts/StateLabel';
import { Time } from '../parts/Time';
import { capitalised, counted, VERDICT_WORDS } from '../parts/words';
import { wakeOnRequestOf } from './conditions';

const useStyles = makeStyles(theme => ({
  facts: {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fit, minmax(200px, 1fr))',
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

function Fact({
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

function LastScaleUp({
  workload: { lastScaledUp, lastWake, fieldOwners },
}: {
  workload: WorkloadView;
}) {
  const owners = fieldOwners
    .filter(({ field }) => field === 'replicas')
    .map(({ manager }) => manager);
  const value =
    lastScaledUp?.fieldManager ??
    (lastWake ? 'Only Napwake' : 'Nothing so far');
  return (
    <Fact term="Last scaled up by" value={value}>
      {lastScaledUp && (
        <div>
          To {lastScaledUp.replicas} at <Time iso={lastScaledUp.time} />.
          {lastScaledUp.fieldManager === UNKNOWN_MANAGER &&
            ' kubectl scale, an HPA and KEDA leave no name.'}
        </div>
      )}
      {!lastScaledUp && owners.length > 0 && (
        <div>Its replicas were set by {owners.join(' and ')}.</div>
      )}
      {lastWake?.service && (
        <div>
          Woken by a request to Service {lastWake.service} at{' '}
          <Time iso={lastWake.time} />.
          {lastWake.waitedSeconds !== undefined &&
            ` The caller waited ${lastWake.waitedSeconds} s.`}
        </div>
      )}
      {lastWake && !lastWake.service && (
        <div>
          Napwake last woke it at <Time iso={lastWake.time} />
          {lastWake.requestedBy && `, for ${lastWake.requestedBy}`}.
        </div>
      )}
    </Fact>
  );
}

export function Facts({ workload }: { workload: WorkloadView }) {
  const {
    kind,
    dryRun,
    state,
    message,
    replicas,
    readyReplicas,
    pause,
    gitops,
  } = workload;
  const { tool, verdict, deployedBy } = gitops;
  const routed = wakeOnRequestOf(workload);
  return (
    <dl className={useStyles().facts}>
      <Fact term="State" value={<StateLabel state={state} />}>
        <div>{capitalised(message)}</div>
        {routed?.reason === 'Routed' && <div>{routed.message}</div>}
        {dryRun && (
          <div>
            Dry-run has counted {counted(dryRun.pauses, 'pause')} and{' '}
            {counted(dryRun.hours, 'hour')} asleep.
          </div>
        )}
      </Fact>
      {kind === 'CronJob' ? (
        <Fact term="Schedule" value={replicas > 0 ? 'Runs' : 'Suspended'} />
      ) : (
        <Fact term="Replicas" value={replicas}>
          {pause && `Paused from ${pause.previousReplicas}`}
          {replicas > 0 && `${readyReplicas} ready`}
        </Fact>
      )}
      <LastScaleUp workload={workload} />
      <Fact term="GitOps" value={tool ? TOOL_NAMES[tool] : 'None'}>
        <div>{VERDICT_WORDS[verdict]}</div>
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
      </Fact>
    </dl>
  );
}
