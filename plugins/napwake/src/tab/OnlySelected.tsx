import Typography from '@material-ui/core/Typography';
import { WorkloadView } from '@napwake/backstage-plugin-napwake-common';
import { toYaml } from '@napwake/core';
import { Muted } from '../parts/Muted';
import { Panel } from '../parts/Panel';
import { PlainTable } from '../parts/PlainTable';
import { Snippet } from '../parts/Snippet';
import { StateLabel } from '../parts/StateLabel';
import { useText } from '../text/words';
import { stateOf } from '../workload/Outlook';

export const isOwned = ({ labelToAdd }: WorkloadView) => !labelToAdd;

/** The workloads that the entity selects and may not manage, with the label that would let it. */
export function OnlySelected({ workloads }: { workloads: WorkloadView[] }) {
  const t = useText();
  const byLabel = Map.groupBy(workloads, ({ labelToAdd }) =>
    labelToAdd
      ? toYaml({ metadata: { labels: { [labelToAdd.key]: labelToAdd.value } } })
      : undefined,
  );
  const noteOn = ({ actions: { pause }, managed }: WorkloadView) => {
    if (managed) return t('tab.onlySelected.managedElsewhere');
    return pause.allowed || pause.fact?.code === 'only-selected'
      ? t('tab.onlySelected.notManaged')
      : pause.reason;
  };
  return (
    <>
      {Array.from(
        byLabel,
        ([yaml, selected]) =>
          yaml && (
            <Panel key={yaml} title={t('tab.onlySelected.title')}>
              <Typography variant="body2">
                {t('tab.onlySelected.why')}
              </Typography>
              <PlainTable
                label={t('tab.onlySelected.title')}
                columns={[
                  t('tab.onlySelected.workload'),
                  t('workload.cluster'),
                  t('workload.state'),
                  t('tab.onlySelected.note'),
                ]}
                rows={selected.map(workload => [
                  `${workload.namespace}/${workload.name}`,
                  workload.cluster,
                  <StateLabel key="state" state={stateOf(workload)} />,
                  noteOn(workload),
                ])}
              />
              <Typography variant="body2">
                {t('tab.onlySelected.howTo')}
              </Typography>
              <Snippet name={t('tab.onlySelected.label')} text={yaml} />
              <Muted>{t('tab.onlySelected.otherWays')}</Muted>
            </Panel>
          ),
      )}
    </>
  );
}
