import Box from '@material-ui/core/Box';
import Card from '@material-ui/core/Card';
import { useClient } from '../../data/useClient';
import { useNow } from '../../data/useNow';
import { useQuery } from '../../data/useQuery';
import { Choice } from '../../parts/Choice';
import { ExportButton } from '../../parts/ExportButton';
import { Field } from '../../parts/Field';
import { Loaded } from '../../parts/Loaded';
import { Notice } from '../../parts/Notice';
import { Panel } from '../../parts/Panel';
import { Row } from '../../parts/Row';
import { Stack } from '../../parts/Stack';
import { Tiles } from '../../parts/Tiles';
import { UnpricedNotice } from '../../parts/UnpricedNotice';
import { formatAmount } from '../../text/amounts';
import { readersZone } from '../../text/times';
import { useText } from '../../text/words';
import { NodesGone } from './NodesGone';
import { daysIn, PERIODS } from './periods';
import { SavingsChart, SERIES } from './SavingsChart';
import { GROUPS, SavingsTable } from './SavingsTable';
import { useReport } from './useReport';

const KEYS = ['period', 'from', 'to', 'by'];

export function SavingsView() {
  const t = useText();
  const client = useClient();
  const { query, set } = useQuery(KEYS);
  const period =
    query.from || query.to
      ? 'custom'
      : (PERIODS.find(name => name === query.period) ?? '30d');
  const by = GROUPS.find(name => name === query.by) ?? 'workload';
  const days = daysIn(period, useNow());
  const range = {
    from: query.from ?? days.from,
    to: query.to ?? days.to,
    zone: readersZone(),
  };
  const live = useReport(range, 'day');
  const date = (side: 'from' | 'to') => (
    <Field
      type="date"
      label={t(`savings.${side}`)}
      value={range[side]}
      onText={day =>
        day && set({ period: '', from: range.from, to: range.to, [side]: day })
      }
    />
  );
  return (
    <Stack>
      <Card>
        <Box p={2} pt={2.5}>
          <Row gap={1.5}>
            <Choice
              label={t('savings.period')}
              value={period}
              options={PERIODS.map(name => [
                name,
                t(`savings.periods.${name}`),
              ])}
              onChange={name =>
                set(
                  name === 'custom'
                    ? { period: '', ...days }
                    : { period: name, from: '', to: '' },
                )
              }
            />
            {date('from')}
            {date('to')}
          </Row>
        </Box>
      </Card>
      <Loaded live={live} what={t('page.savings')}>
        {report => (
          <>
            {report.hasSamples && (
              <Notice severity="warning">{t('common.hasSamples')}</Notice>
            )}
            <UnpricedNotice amounts={Object.values(report.total)} />
            <Tiles
              figures={SERIES.map(series => [
                t(`series.${series}`),
                formatAmount(t, report.total[series], report.currency),
              ])}
            />
            <Panel
              title={t('savings.byDay')}
              subtitle={`${t('savings.method', { zone: range.zone })} ${report.currency ? '' : t('savings.noPrices')}`}
            >
              <SavingsChart report={report} />
            </Panel>
            <Panel title={t('savings.breakdown')}>
              <Row isSpread>
                <Choice
                  label={t('savings.groupBy')}
                  value={by}
                  options={GROUPS.map(name => [
                    name,
                    t(`savings.group.${name}`),
                  ])}
                  onChange={name => set({ by: name })}
                />
                <ExportButton
                  name="napwake-savings.csv"
                  load={() => client.exportSavings({ ...range, by })}
                />
              </Row>
              <SavingsTable
                key={`${range.from}${range.to}${by}`}
                range={range}
                by={by}
              />
            </Panel>
            {report.nodesGone && <NodesGone clusters={report.nodesGone} />}
          </>
        )}
      </Loaded>
    </Stack>
  );
}
