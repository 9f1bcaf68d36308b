import Typography from '@material-ui/core/Typography';
import { ReadinessCheck } from '@napwake/backstage-plugin-napwake-common';
import { INSTALL_COMMAND } from '@napwake/core';
import { loadClusters } from '../data/loads';
import { COSTLY_GAP_MS, useLive } from '../data/useLive';
import { Loaded } from '../parts/Loaded';
import { Muted } from '../parts/Muted';
import { Panel } from '../parts/Panel';
import { PlainTable } from '../parts/PlainTable';
import { Snippet } from '../parts/Snippet';
import { Stack } from '../parts/Stack';
import { capitalised } from '../parts/words';
import { APP_CONFIG, ARGO_APPLICATION, ARGO_CONFIG } from './clusterGuide';

const STATUS_WORDS = { ok: '✓ OK', warning: '! Warning', failed: '✕ Failed' };

const STEPS = [
  [
    "Install the CRDs and RBAC, from Napwake's repository.",
    'the install command',
    INSTALL_COMMAND,
  ],
  [
    'Name the cluster in app-config, and say where Napwake may write.',
    'the app-config',
    APP_CONFIG,
  ],
  [
    'With Argo CD, merge this into argocd-cm. It covers every app.',
    'the argocd-cm entry',
    ARGO_CONFIG,
  ],
  [
    'Each app also needs the sync option. This whole Application has all it takes, and opts its namespace in.',
    'the Application',
    ARGO_APPLICATION,
  ],
] as const;

function Finding({ check: { message, remedy } }: { check: ReadinessCheck }) {
  const [advice, ...yaml] = remedy?.split('\n') ?? [];
  return (
    <Stack gap={0.5}>
      {message}
      {advice && <Muted>{advice}</Muted>}
      {yaml.length > 0 && <Snippet name="the remedy" text={yaml.join('\n')} />}
    </Stack>
  );
}

export function ClustersView() {
  const live = useLive(loadClusters, COSTLY_GAP_MS);
  return (
    <Stack>
      <Loaded live={live} what="the clusters">
        {({ clusters }) =>
          clusters.map(({ name, state, note, message, checks }) => (
            <Panel
              key={name}
              title={name}
              subtitle={[`${capitalised(state)}.`, message, note]
                .filter(Boolean)
                .join(' ')}
            >
              <PlainTable
                label={`Checks of ${name}`}
                columns={['Result', 'Check', 'Finding']}
                nowrap={2}
                rows={checks.map(check => [
                  <strong>{STATUS_WORDS[check.status]}</strong>,
                  check.id,
                  <Finding check={check} />,
                ])}
              />
            </Panel>
          ))
        }
      </Loaded>
      <Panel title="Add a cluster">
        {STEPS.map(([instruction, name, text], index) => (
          <Stack key={name} gap={1}>
            <Typography variant="body2">
              {index + 1}. {instruction}
            </Typography>
            <Snippet name={name} text={text} />
          </Stack>
        ))}
      </Panel>
    </Stack>
  );
}
