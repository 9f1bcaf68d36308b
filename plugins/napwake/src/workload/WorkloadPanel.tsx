import Box from '@material-ui/core/Box';
import Typography from '@material-ui/core/Typography';
import { WorkloadView } from '@napwake/backstage-plugin-napwake-common';
import { fixAnchor, isGitOps, placeOf } from '@napwake/core';
import { ProposeChange } from '../changes/ProposeChange';
import { Requests } from '../changes/RequestStatus';
import { conflictOf, forewarningOf, needsFix } from '../data/conditions';
import { Disclosure } from '../parts/Disclosure';
import { Muted } from '../parts/Muted';
import { Snippet } from '../parts/Snippet';
import { Stack } from '../parts/Stack';
import { Controls, offerOf } from '../requests/offers';
import { RequestButtons } from '../requests/RequestButtons';
import { denialIn } from '../text/times';
import { fullName, useText } from '../text/words';
import { ComingWeek } from './ComingWeek';
import { DropNotice } from './DropNotice';
import { Facts } from './Facts';
import { FieldOwners } from './FieldOwners';
import { Fixes } from './Fixes';
import { History } from './History';
import { KeptAwake } from './KeptAwake';
import { LastCaller } from './LastCaller';
import { LearnedWeek } from './LearnedWeek';
import { Settings } from './Settings';
import { ShrinkUntilFixed, StuckPods } from './Shrinking';
import { Suggestions } from './Suggestions';
import { Use } from './Use';
import { useLanding } from './useLanding';
import { Warnings } from './Warnings';

/** The page has a notice of its own for these. */
const SAID_ELSEWHERE = [
  'not-onboarded',
  'cluster-not-ready',
  'cluster-trouble',
];

export function WorkloadPanel({
  workload,
  controls,
  hasOwnButtons,
}: {
  workload: WorkloadView;
  controls: Controls;
  hasOwnButtons: boolean;
}) {
  const t = useText();
  const { gitops, actions, writable } = workload;
  const id = placeOf(workload);
  const isInDryRun = workload.conditions.some(
    ({ reason }) => reason === 'DryRun',
  );
  const { pause } = actions;
  const landing = useLanding(fixAnchor(id));
  return (
    <Box p={2} component="article" aria-label={fullName(t, workload)}>
      <Stack>
        <Box
          display="flex"
          justifyContent="space-between"
          alignItems="center"
          gridGap={16}
        >
          <div>
            <Typography component="h4">
              <strong>{workload.name}</strong> {workload.kind}
            </Typography>
            {!pause.allowed &&
              !SAID_ELSEWHERE.includes(pause.fact?.code ?? '') && (
                <Muted>{denialIn(pause)}</Muted>
              )}
          </div>
          {hasOwnButtons && writable && (
            <RequestButtons
              offer={act => offerOf(t, act, [workload], controls)}
              part={fullName(t, workload)}
              requests={controls}
            />
          )}
        </Box>
        <Facts workload={workload} />
        <LastCaller workload={workload} denial={controls.denial('pause')} />
        <KeptAwake workload={workload} controls={controls} />
        <div {...landing}>
          <Stack>
            <StuckPods workload={workload} denial={controls.denial('pause')} />
            <DropNotice workload={workload} denial={controls.denial('pause')} />
            <Warnings workload={workload} />
            {gitops.tool && gitops.fixes.length === 0 && (
              <Requests
                subject={id}
                isShown={change =>
                  !['end-dry-run', 'opt-in-namespace'].includes(change)
                }
              />
            )}
            <ShrinkUntilFixed
              workload={workload}
              denial={controls.denial('pause')}
            />
            {isInDryRun && writable && (
              <ProposeChange
                subject={id}
                change="end-dry-run"
                label={t('workload.endDryRun')}
              />
            )}
            <div>
              {(gitops.tool || isGitOps(gitops)) && (
                <Disclosure
                  title={
                    gitops.verdict !== 'holds'
                      ? t('workload.makePausesHold')
                      : t('workload.whyPausesHold')
                  }
                  startsOpen={
                    needsFix(workload) || conflictOf(workload) !== undefined
                  }
                >
                  <Fixes
                    gitops={gitops}
                    workload={writable ? id : undefined}
                    isExplained={forewarningOf(workload) !== undefined}
                  />
                </Disclosure>
              )}
              {workload.parts && workload.parts.length > 0 && (
                <Disclosure title={t('workload.parts')} startsOpen>
                  <Muted>
                    {t('workload.partsNote')}
                    <ul aria-label={t('workload.parts')}>
                      {workload.parts.map(({ kind, name }) => (
                        <li key={`${kind}/${name}`}>
                          {kind} {name}
                        </li>
                      ))}
                    </ul>
                  </Muted>
                </Disclosure>
              )}
              {workload.forecast && (
                <Disclosure title={t('forecast.title')} startsOpen>
                  <LearnedWeek
                    forecast={workload.forecast}
                    nextPause={workload.nextPause?.time}
                  />
                </Disclosure>
              )}
              {(workload.awakePeriods ??
                workload.forecast ??
                workload.pause?.until) && (
                <Disclosure title={t('workload.comingWeek')} startsOpen>
                  <ComingWeek workload={workload} />
                </Disclosure>
              )}
              {workload.phase && (
                <Disclosure title={t('workload.pastWeek')} startsOpen>
                  <History workload={workload} />
                </Disclosure>
              )}
              {workload.phase && (
                <Disclosure title={t('use.title')}>
                  <Use workload={workload} />
                </Disclosure>
              )}
              <Disclosure title={t('suggestions.title')}>
                <Suggestions workload={id} />
              </Disclosure>
              <Disclosure title={t('workload.whoOwnsWhat')}>
                <FieldOwners owners={workload.fieldOwners} />
              </Disclosure>
              <Disclosure title={t('workload.settings')}>
                <Settings settings={workload.settings} />
              </Disclosure>
              {writable && (
                <Disclosure title={t('workload.optWholeNamespace')}>
                  <Stack gap={1}>
                    <Muted>{gitops.namespaceOptIn.where}</Muted>
                    <Snippet
                      name={t('workload.namespaceLabel')}
                      text={gitops.namespaceOptIn.yaml}
                    />
                    <ProposeChange subject={id} change="opt-in-namespace" />
                  </Stack>
                </Disclosure>
              )}
            </div>
          </Stack>
        </div>
      </Stack>
    </Box>
  );
}
