import Box from '@material-ui/core/Box';
import Typography from '@material-ui/core/Typography';
import { WorkloadView } from '@napwake/backstage-plugin-napwake-common';
import { pauseWarning, placeOf } from '@napwake/core';
import { ProposeChange } from '../changes/ProposeChange';
import { Disclosure } from '../parts/Disclosure';
import { Muted } from '../parts/Muted';
import { Snippet } from '../parts/Snippet';
import { Stack } from '../parts/Stack';
import { fullName } from '../parts/words';
import { RequestButtons } from '../requests/RequestButtons';
import { Controls } from '../requests/useRequests';
import { ComingWeek } from './ComingWeek';
import { conflictOf } from './conditions';
import { Facts } from './Facts';
import { FieldOwners } from './FieldOwners';
import { Fixes } from './Fixes';
import { History } from './History';
import { Settings } from './Settings';
import { Warnings } from './Warnings';

export function WorkloadPanel({
  workload,
  controls,
  hasOwnButtons,
}: {
  workload: WorkloadView;
  controls: Controls;
  hasOwnButtons: boolean;
}) {
  const { gitops, actions, writable } = workload;
  const id = placeOf(workload);
  const isInDryRun = workload.conditions.some(
    ({ reason }) => reason === 'DryRun',
  );
  const needsFix =
    conflictOf(workload) !== undefined ||
    gitops.tugOfWar !== undefined ||
    (actions.pause.allowed && pauseWarning(workload.gitops) !== undefined);
  return (
    <Box p={2} component="article" aria-label={fullName(workload)}>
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
            {!actions.pause.allowed && <Muted>{actions.pause.reason}</Muted>}
          </div>
          {hasOwnButtons && writable && (
            <RequestButtons
              workloads={[workload]}
              part={fullName(workload)}
              controls={controls}
            />
          )}
        </Box>
        <Facts workload={workload} />
        <Warnings workload={workload} />
        {isInDryRun && (
          <ProposeChange
            subject={id}
            change="end-dry-run"
            label="End dry-run by a pull request"
          />
        )}
        <div>
          {gitops.tool && (
            <Disclosure
              title={
                gitops.missing.length > 0
                  ? 'Make pauses hold'
                  : 'Why pauses hold'
              }
              startsOpen={needsFix}
            >
              <Fixes gitops={gitops} workload={id} />
            </Disclosure>
          )}
          {workload.awakePeriods && (
            <Disclosure title="The coming week" startsOpen>
              <ComingWeek periods={workload.awakePeriods} />
            </Disclosure>
          )}
          {workload.phase && (
            <Disclosure
              title="The past week"
              startsOpen={Boolean(
                workload.pause ?? workload.lastWake ?? workload.lastScaledUp,
              )}
            >
              <History workload={workload} />
            </Disclosure>
          )}
          <Disclosure title="Who owns what">
            <FieldOwners owners={workload.fieldOwners} />
          </Disclosure>
          <Disclosure title="Settings">
            <Settings settings={workload.settings} />
          </Disclosure>
          <Disclosure title="Opt in the whole namespace">
            <Stack gap={1}>
              <Muted>{gitops.namespaceOptIn.where}</Muted>
              <Snippet
                name="the namespace's label"
                text={gitops.namespaceOptIn.yaml}
              />
              <ProposeChange subject={id} change="opt-in-namespace" />
            </Stack>
          </Disclosure>
        </div>
      </Stack>
    </Box>
  );
}
