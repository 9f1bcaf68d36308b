import Box from '@material-ui/core/Box';
import Button from '@material-ui/core/Button';
import { PolicyView } from '@napwake/backstage-plugin-napwake-common';
import { toYaml } from '@napwake/core';
import { useState } from 'react';
import { loadPolicies, loadSummary } from '../data/loads';
import { useClient } from '../data/useClient';
import { useLive } from '../data/useLive';
import { ConfirmButton } from '../parts/ConfirmButton';
import { Loaded } from '../parts/Loaded';
import { Muted } from '../parts/Muted';
import { Notice } from '../parts/Notice';
import { Panel } from '../parts/Panel';
import { Snippet } from '../parts/Snippet';
import { counted } from '../parts/words';
import { EmergencySwitch } from './EmergencyStop';
import { PolicyEditor } from './PolicyEditor';

const describe = ({ cluster, source, inForce, matches }: PolicyView) =>
  [
    `Cluster ${cluster}`,
    source === 'git' ? 'from Git, read-only' : 'from the portal',
    inForce
      ? `matches ${counted(matches, 'managed workload')}`
      : 'ignored, because of its source',
  ].join(' · ');

export function PoliciesView() {
  const client = useClient();
  const live = useLive(loadPolicies);
  const { value: summary } = useLive(loadSummary);
  const [editing, setEditing] = useState<{ policy?: PolicyView }>();
  const closeEditor = () => {
    setEditing(undefined);
    live.refresh();
  };
  const buttonsFor = (policy: PolicyView) => (
    <Box display="flex" gridGap={8}>
      <Button
        color="primary"
        variant="outlined"
        size="small"
        onClick={() => setEditing({ policy })}
      >
        Edit
      </Button>
      <ConfirmButton
        verb="Delete"
        question={`Delete ${policy.name}?`}
        consequence="Its workloads fall back to the next policy, or to the defaults."
        act={() =>
          client.deletePolicy(policy.cluster, policy.name).then(live.refresh)
        }
      />
    </Box>
  );
  return (
    <Loaded live={live} what="the policies">
      {({ policies, write }) => (
        <>
          <Box
            display="flex"
            justifyContent="space-between"
            alignItems="center"
            gridGap={16}
          >
            <Muted>
              A policy gives settings and freeze windows to the managed
              workloads that it selects. {!write.allowed && write.reason}
            </Muted>
            <Button
              color="primary"
              variant="contained"
              style={{ flexShrink: 0 }}
              disabled={!write.allowed || !summary}
              onClick={() => setEditing({})}
            >
              New policy
            </Button>
          </Box>
          {policies.map(policy => (
            <Panel
              key={`${policy.cluster}/${policy.name}`}
              title={policy.name}
              subtitle={describe(policy)}
              action={
                write.allowed &&
                policy.source === 'portal' &&
                buttonsFor(policy)
              }
            >
              {policy.problems.length > 0 && (
                <Notice severity="warning">{policy.problems.join(' ')}</Notice>
              )}
              <Snippet
                name={`the spec of ${policy.name}`}
                text={toYaml(policy.spec)}
              />
            </Panel>
          ))}
          <EmergencySwitch mayWrite={write.allowed} />
          {editing && (
            <PolicyEditor
              policy={editing.policy}
              clusters={summary?.clusters ?? []}
              taken={policies}
              onClose={closeEditor}
            />
          )}
        </>
      )}
    </Loaded>
  );
}
