import { EnvironmentView } from '@napwake/core';
import { Panel } from '../../parts/Panel';
import { PlainTable } from '../../parts/PlainTable';
import { formatValue, inAMonth } from '../../text/amounts';
import { useText } from '../../text/words';

export function ObstaclesPanel({
  environments,
  currency,
}: {
  environments: EnvironmentView[];
  currency?: string;
}) {
  const t = useText();
  const causes = Array.from(
    Map.groupBy(
      environments.flatMap(({ obstacles }) => obstacles),
      ({ cause }) => cause,
    ),
    ([cause, all]) => ({
      cause,
      count: all.reduce((sum, { count }) => sum + count, 0),
      cost: inAMonth(all.map(({ perHour }) => perHour)),
    }),
  ).sort((a, b) => b.cost - a.cost);
  if (causes.length === 0) return null;
  return (
    <Panel
      title={t('environments.obstacles')}
      subtitle={t('environments.obstaclesNote')}
    >
      <PlainTable
        label={t('environments.obstacles')}
        columns={[
          t('environments.obstacleColumn.cause'),
          t('environments.obstacleColumn.workloads'),
          t('environments.column.cost'),
          t('environments.obstacleColumn.remedy'),
        ]}
        rows={causes.map(({ cause, count, cost }) => [
          t(`environments.cause.${cause}`),
          count,
          formatValue(t, cost, currency),
          t(`environments.remedy.${cause}`),
        ])}
      />
    </Panel>
  );
}
