import { FormControlLabel, Radio, RadioGroup } from '@material-ui/core';
import { makeStyles } from '@material-ui/core/styles';
import Typography from '@material-ui/core/Typography';
import DoneIcon from '@material-ui/icons/CheckCircle';
import MissingIcon from '@material-ui/icons/ArrowForward';
import {
  Assessment,
  Fix,
  WorkloadId,
  WorkloadView,
} from '@napwake/backstage-plugin-napwake-common';
import { placeOf } from '@napwake/core';
import { ReactNode, useState } from 'react';
import { ChangeButton } from '../changes/ProposeChange';
import {
  PullRequests,
  RequestStatus,
  usePullRequests,
} from '../changes/RequestStatus';
import { conflictOf, forewarningOf, needsFix } from '../data/conditions';
import { Disclosure } from '../parts/Disclosure';
import { Muted } from '../parts/Muted';
import { Notice } from '../parts/Notice';
import { Snippet } from '../parts/Snippet';
import { Stack } from '../parts/Stack';
import { capitalised, useText } from '../text/words';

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
  radio: { padding: theme.spacing(0.5), marginLeft: 5 },
  effects: { margin: 0, paddingLeft: theme.spacing(2.5) },
}));

function Checklist({ steps }: { steps: Assessment['checklist'] }) {
  const t = useText();
  const classes = useStyles();
  return (
    <ul className={classes.checklist} aria-label={t('workload.steps')}>
      {steps.map(({ step, done, text, action }) => (
        <li key={step}>
          {done ? (
            <DoneIcon fontSize="small" className={classes.done} />
          ) : (
            <MissingIcon fontSize="small" color="action" />
          )}
          <Typography variant="body2" component="div">
            <strong>{done ? t('workload.done') : t('workload.missing')}</strong>{' '}
            {done ? text : capitalised(action)}
          </Typography>
        </li>
      ))}
    </ul>
  );
}

function ByHand({ fix }: { fix: Fix }) {
  const t = useText();
  return (
    <Stack gap={1}>
      <Muted>{t('workload.mergeIntoWhat')}</Muted>
      <Snippet name={t('workload.fix')} text={fix.yaml} />
      {fix.command && (
        <>
          <Muted>{t('workload.ifNotInGit')}</Muted>
          <Snippet name={t('workload.command')} text={fix.command} />
        </>
      )}
    </Stack>
  );
}

/** The example is no diff, so beside a button that shows its own it starts folded. */
export function FixDetails({
  fix,
  button,
  isButtonOff,
}: {
  fix: Fix;
  button?: ReactNode;
  isButtonOff?: boolean;
}) {
  const t = useText();
  const classes = useStyles();
  return (
    <div role="group" aria-label={fix.title}>
      <Stack gap={1}>
        {button}
        <Typography variant="body2">
          <strong>{t('workload.where')}</strong> {fix.where}.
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
        {button ? (
          <Disclosure title={t('workload.byHand')} startsOpen={isButtonOff}>
            <ByHand fix={fix} />
          </Disclosure>
        ) : (
          <ByHand fix={fix} />
        )}
      </Stack>
    </div>
  );
}

/** A tool lists its best fix first. This tells what sets that apart from the others. */
function meritOf(best: Fix, fixes: Fix[]) {
  if (best.removesField)
    return best.id === 'omit-replicas' ? 'removesLine' : 'patches';
  return !best.forAll && fixes.some(({ forAll }) => forAll)
    ? 'narrowest'
    : 'keepsCount';
}

function Fixes({
  gitops: { reason, checklist, fixes, advice, verdict },
  workload,
  pullRequests,
  isExplained,
}: {
  gitops: Assessment;
  /** A warning above it gives the reason. */
  isExplained: boolean;
  /** Absent where Napwake may not write, and so opens no pull request. */
  workload?: WorkloadId;
  pullRequests: PullRequests;
}) {
  const t = useText();
  const classes = useStyles();
  const [chosenId, choose] = useState<string>();
  const [best] = fixes;
  const fix = fixes.find(({ id }) => id === chosenId) ?? best;
  const isMerged = pullRequests.requests.some(
    ({ change, state }) => change === fix?.id && state === 'merged',
  );
  return (
    <Stack gap={1.5}>
      {!isExplained && <Muted>{reason}</Muted>}
      {isMerged && verdict === 'unknown' ? (
        <Notice severity="info">{t('changes.confirmedByPause')}</Notice>
      ) : (
        <Checklist steps={checklist} />
      )}
      {best && fix && fixes.length > 1 && (
        <Stack gap={0.5}>
          <Typography variant="body2">
            {t(`workload.whyRecommended.${meritOf(best, fixes)}`)}
          </Typography>
          <RadioGroup
            row
            aria-label={t('workload.waysToFix')}
            value={fix.id}
            onChange={(_event, id) => choose(id)}
          >
            {fixes.map(({ id, title }) => (
              <FormControlLabel
                key={id}
                value={id}
                control={
                  <Radio
                    size="small"
                    color="primary"
                    className={classes.radio}
                  />
                }
                label={
                  <Typography variant="body2" component="div">
                    {id === best.id
                      ? t('workload.recommended', { title })
                      : title}
                  </Typography>
                }
              />
            ))}
          </RadioGroup>
        </Stack>
      )}
      {fix && (
        <FixDetails
          fix={fix}
          isButtonOff={pullRequests.denial !== undefined}
          button={
            workload && (
              <ChangeButton
                subject={workload}
                change={fix.id}
                pullRequests={pullRequests}
              />
            )
          }
        />
      )}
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

const NO_FIXES = ['end-dry-run', 'opt-in-namespace'];

/** What to change in Git, or why nothing needs to change. */
export function GitOpsSection({ workload }: { workload: WorkloadView }) {
  const t = useText();
  const { gitops, writable } = workload;
  const id = placeOf(workload);
  const pullRequests = usePullRequests(id);
  const tool = gitops.toolName ?? t('workload.someTool');
  return (
    <>
      {gitops.fixes.length === 0 &&
        pullRequests.requests
          .filter(({ change }) => !NO_FIXES.includes(change))
          .map(request => (
            <RequestStatus key={request.change} request={request} />
          ))}
      <Disclosure
        title={
          gitops.verdict === 'holds'
            ? t('workload.whyPausesHold', { tool })
            : t('workload.makePausesHold', { tool })
        }
        startsOpen={needsFix(workload) || conflictOf(workload) !== undefined}
      >
        <Fixes
          gitops={gitops}
          workload={writable ? id : undefined}
          pullRequests={pullRequests}
          isExplained={
            forewarningOf(workload) !== undefined ||
            (gitops.verdict !== 'holds' && conflictOf(workload) !== undefined)
          }
        />
      </Disclosure>
    </>
  );
}
