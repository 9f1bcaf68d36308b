import Box from '@material-ui/core/Box';
import Typography from '@material-ui/core/Typography';
import { WorkloadView } from '@napwake/backstage-plugin-napwake-common';
import { fixAnchor, isGitOps, placeOf } from '@napwake/core';
import { ProposeChange } from '../changes/ProposeChange';
import { isInDryRun } from '../data/conditions';
import { Disclosure } from '../parts/Disclosure';
import { Muted } from '../parts/Muted';
import { Snippet } from '../parts/Snippet';
import { Stack } from '../parts/Stack';
import { Controls, offerOf } from '../requests/offers';
import { RequestButtons } from '../requests/RequestButtons';
import { denialIn } from '../text/times';
import { fullName, useText } from '../text/words';
import { DropNotice } from './DropNotice';
import { Events } from './Events';
import { Facts } from './Facts';
import { FieldOwners } from './FieldOwners';
import { GitOpsSection } from './Fixes';
import { KeptAwake } from './KeptAwake';
import { LastCaller } from './LastCaller';
import { Settings } from './Settings';
import { ShrinkUntilFixed, StuckPods } from './Shrinking';
import { Suggestions } from './Suggestions';
import { Timeline } from './Timeline';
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
  const { pause } = actions;
  const landing = useLanding(fixAnchor(id));
  return (
    <Box p={2} component="article" aria-label={fullName(t, workload)}>
      <Stack>
        <Box
          display="flex"
          justifyContent="space-between"
          alignItems="center"
          flexWrap="wrap"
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
            {isInDryRun(workload) && writable && (
              <ProposeChange
                subject={id}
                change="end-dry-run"
                label={t('workload.endDryRun')}
                warning={t('workload.endDryRunWarning', {
                  name: workload.name,
                })}
              />
            )}
            <div>
              {(gitops.tool || isGitOps(gitops)) && (
                <GitOpsSection workload={workload} />
              )}
              <ShrinkUntilFixed
                workload={workload}
                denial={controls.denial('pause')}
              />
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
              {(workload.phase ?? workload.awakePeriods) && (
                <Disclosure
                  title={t('timeline.title')}
                  startsOpen={!hasOwnButtons}
                >
                  <Timeline workload={workload} />
                </Disclosure>
              )}
              {workload.phase && (
                <Disclosure title={t('workload.historyLabel')}>
                  <Events workload={id} />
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
              <Disclosure title={t('workload.settings')}>
                <Settings settings={workload.settings} />
              </Disclosure>
              <Disclosure title={t('workload.fieldOwners')}>
                <FieldOwners owners={workload.fieldOwners} />
              </Disclosure>
              {writable && (
                <Disclosure title={t('workload.optWholeNamespace')}>
                  <Stack gap={1}>
                    <Muted>
                      {t('workload.optWholeNamespaceNote', {
                        namespace: workload.namespace,
                      })}
                    </Muted>
                    <Muted>
                      {t('workload.where')} {gitops.namespaceOptIn.where}
                    </Muted>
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
