import Box from '@material-ui/core/Box';
import Card from '@material-ui/core/Card';
import { useClient } from '../../data/useClient';
import { useNow } from '../../data/useNow';
import { useQuery } from '../../data/useQuery';
import { Choice } from '../../parts/Choice';
import { ExportButton } from '../../parts/ExportButton';
import { Field } from '../../parts/Field';
import { Loaded } from '../../parts/Loaded';
import { Muted } from '../../parts/Muted';
import { Notice } from '../../parts/Notice';
import { Panel } from '../../parts/Panel';
import { Row } from '../../parts/Row';
import { SearchField } from '../../parts/SearchField';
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
import { SHARE, shareIn } from './share';
import { useReport } from './useReport';

const KEYS = ['period', 'from', 'to', 'by', 'label'];

export function SavingsView() {
  const t = useText();
  const client = useClient();
  const { query, set } = useQuery(KEYS);
  const period =
    query.from || query.to
      ? 'custom'
      : (PERIODS.find(name => name === query.period) ?? '30d');
  const by = GROUPS.find(name => name === query.by) ?? 'workload';
  const { label = 'team' } = query;
  const grouping = by === 'label' ? `label:${label}` : by;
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
            <UnpricedNotice
              amounts={SERIES.map(series => report.total[series])}
            />
            <Tiles
              figures={SERIES.map(series => [
                t(`series.${series}`),
                formatAmount(t, report.total[series], report.currency),
              ])}
            />
            {report.total.share && (
              <>
                <Tiles
                  figures={SHARE.map(part => [
                    t(`savings.${part}`),
                    shareIn(t, report.total, part, report.currency),
                  ])}
                />
                <Muted>{t('savings.shareNote')}</Muted>
              </>
            )}
            <Panel
              title={t('savings.byDay')}
              subtitle={`${t('savings.method', { zone: range.zone })} ${report.currency ? '' : t('savings.noPrices')}`}
            >
              <SavingsChart report={report} />
            </Panel>
            <Panel title={t('savings.breakdown')}>
              <Row isSpread>
                <Row gap={1.5}>
                  <Choice
                    label={t('savings.groupBy')}
                    value={by}
                    options={GROUPS.map(name => [
                      name,
                      t(`savings.group.${name}`),
                    ])}
                    onChange={name => set({ by: name })}
                  />
                  {by === 'label' && (
                    <SearchField
                      label={t('savings.labelKey')}
                      placeholder="team"
                      value={query.label ?? ''}
                      onChange={key => set({ label: key })}
                    />
                  )}
                </Row>
                <ExportButton
                  name="napwake-savings.csv"
                  load={() => client.exportSavings({ ...range, by: grouping })}
                />
              </Row>
              <SavingsTable
                key={`${range.from}${range.to}${grouping}`}
                range={range}
                by={by}
                grouping={grouping}
              />
            </Panel>
            {report.nodesGone && (
              <NodesGone
                clusters={report.nodesGone}
                currency={report.currency}
              />
            )}
          </>
        )}
      </Loaded>
    </Stack>
  );
}
