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
import { ClusterNotices } from '../tab/ClusterNotices';
import { OVERVIEW_MESSAGES } from '../text/overviewMessages';
import { capitalised, Translate, useText } from '../text/words';
import { APP_CONFIG, ARGO_APPLICATION, ARGO_CONFIG } from './clusterGuide';

const STEPS = [
  ['install', INSTALL_COMMAND],
  ['configure', APP_CONFIG],
  ['argoConfig', ARGO_CONFIG],
  ['argoApplication', ARGO_APPLICATION],
] as const;

const SUBJECTS = OVERVIEW_MESSAGES.checked;
const WORST_FIRST = ['failed', 'warning', 'ok'];

/** A module's own check has only its id. */
function subjectOf(t: Translate, id: string): string {
  const [, name] = /^kind\/(.+)/.exec(id) ?? [];
  if (name) return t('page.kindCheck', { name });
  return id in SUBJECTS ? t(`checked.${id as keyof typeof SUBJECTS}`) : id;
}

function Finding({ check }: { check: ReadinessCheck }) {
  const t = useText();
  const { advice = check.remedy, yaml } = check.remedyParts ?? {};
  return (
    <Stack gap={0.5}>
      <strong>{subjectOf(t, check.id)}</strong>
      {check.message}
      {advice && <Muted>{advice}</Muted>}
      {yaml && <Snippet name={t('page.remedy')} text={yaml} />}
    </Stack>
  );
}

export function ClustersView() {
  const t = useText();
  const live = useLive(loadClusters, COSTLY_GAP_MS);
  return (
    <Stack>
      <Loaded live={live} what={t('page.clusters')}>
        {({ clusters }) =>
          clusters.length === 0 ? (
            <ClusterNotices clusters={[]} />
          ) : (
            clusters.map(
              ({ name, state, note, message, warnings = [], checks }) => (
                <Panel
                  key={name}
                  title={name}
                  subtitle={[
                    t(`connection.${state}`),
                    message && capitalised(message),
                    ...warnings,
                    note,
                  ]
                    .filter(Boolean)
                    .join(' ')}
                >
                  <PlainTable
                    label={t('page.checks', { name })}
                    columns={[t('page.result'), t('page.finding')]}
                    nowrap={1}
                    rows={checks
                      .toSorted(
                        (a, b) =>
                          WORST_FIRST.indexOf(a.status) -
                          WORST_FIRST.indexOf(b.status),
                      )
                      .map(check => [
                        <strong>{t(`check.${check.status}`)}</strong>,
                        <Finding check={check} />,
                      ])}
                  />
                </Panel>
              ),
            )
          )
        }
      </Loaded>
      <Panel title={t('page.addCluster')}>
        {STEPS.map(([step, text], index) => (
          <Stack key={step} gap={1}>
            <Typography variant="body2">
              {index + 1}. {t(`guide.${step}`)}
            </Typography>
            <Snippet name={t(`guide.${step}Name`)} text={text} />
          </Stack>
        ))}
      </Panel>
    </Stack>
  );
}
