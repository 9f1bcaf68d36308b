import { makeStyles } from '@material-ui/core/styles';
import Typography from '@material-ui/core/Typography';
import DoneIcon from '@material-ui/icons/CheckCircle';
import MissingIcon from '@material-ui/icons/RadioButtonUnchecked';
import {
  Assessment,
  Fix,
  WorkloadId,
} from '@napwake/backstage-plugin-napwake-common';
import { useState } from 'react';
import { ProposeChange } from '../changes/ProposeChange';
import { Muted } from '../parts/Muted';
import { Snippet } from '../parts/Snippet';
import { Stack } from '../parts/Stack';
import { TabBar } from '../parts/TabBar';
import { useText } from '../text/words';

const useStyles = makeStyles(theme => ({
  checklist: {
    listStyle: 'none',
    margin: 0,
    padding: 0,
    '& li': {
      display: 'flex',
      gap: theme.spacing(1),
      padding: theme.spacing(0.25, 0),
    },
  },
  done: { color: theme.palette.status.ok },
  columns: {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fit, minmax(min(380px, 100%), 1fr))',
    gap: theme.spacing(2, 3),
  },
  effects: { margin: 0, paddingLeft: theme.spacing(2.5) },
}));

function Checklist({ steps }: { steps: Assessment['checklist'] }) {
  const t = useText();
  const classes = useStyles();
  return (
    <ul className={classes.checklist} aria-label={t('workload.steps')}>
      {steps.map(({ step, done, text }) => (
        <li key={step}>
          {done ? (
            <DoneIcon fontSize="small" className={classes.done} />
          ) : (
            <MissingIcon fontSize="small" color="action" />
          )}
          <Typography variant="body2" component="div">
            <strong>{done ? t('workload.done') : t('workload.missing')}</strong>{' '}
            {text}
          </Typography>
        </li>
      ))}
    </ul>
  );
}

export function FixDetails({
  fix,
  workload,
}: {
  fix: Fix;
  workload?: WorkloadId;
}) {
  const t = useText();
  const classes = useStyles();
  return (
    <div className={classes.columns} role="group" aria-label={fix.title}>
      <Snippet name={t('workload.fix')} text={fix.yaml} />
      <Stack gap={1}>
        <Typography variant="body2">
          <strong>{t('workload.where')}</strong> {fix.where}.{' '}
          {t('workload.mergeIntoWhat')}
        </Typography>
        <Muted>
          <ul
            className={classes.effects}
            aria-label={t('workload.sideEffects')}
          >
            {fix.sideEffects.map(effect => (
              <li key={effect}>{effect}</li>
            ))}
          </ul>
        </Muted>
        {workload && <ProposeChange subject={workload} change={fix.id} />}
        {fix.command && (
          <>
            <Typography variant="body2">{t('workload.ifNotInGit')}</Typography>
            <Snippet name={t('workload.command')} text={fix.command} />
          </>
        )}
      </Stack>
    </div>
  );
}

export function Fixes({
  gitops: { reason, checklist, fixes, advice },
  workload,
  isExplained,
}: {
  gitops: Assessment;
  /** A warning above it gives the reason. */
  isExplained: boolean;
  /** Absent where Napwake may not write, and so opens no pull request. */
  workload?: WorkloadId;
}) {
  const t = useText();
  const [chosenId, choose] = useState<string>();
  const fix = fixes.find(({ id }) => id === chosenId) ?? fixes[0];
  return (
    <Stack gap={1.5}>
      {!isExplained && <Muted>{reason}</Muted>}
      <Checklist steps={checklist} />
      {fix && fixes.length > 1 && (
        <TabBar
          label={t('workload.waysToFix')}
          tabs={fixes}
          chosenId={fix.id}
          onChoose={choose}
        />
      )}
      {fix && <FixDetails fix={fix} workload={workload} />}
      {advice && (
        <>
          <Muted>
            {advice.message} {t('workload.where')} {advice.where}.
          </Muted>
          <Snippet name={t('workload.advice')} text={advice.yaml} />
        </>
      )}
    </Stack>
  );
}
