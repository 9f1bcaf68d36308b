import Box from '@material-ui/core/Box';
import Card from '@material-ui/core/Card';
import { useNow } from '../../data/useNow';
import { useQuery } from '../../data/useQuery';
import { Choice } from '../../parts/Choice';
import { firstReason } from '../../parts/Explained';
import { Loaded } from '../../parts/Loaded';
import { Panel } from '../../parts/Panel';
import { Columns } from '../../parts/Row';
import { Stack } from '../../parts/Stack';
import { readersZone } from '../../text/times';
import { useText } from '../../text/words';
import { Breakdown } from './Breakdown';
import { DayField } from './DayField';
import { NodesGone } from './NodesGone';
import { daysIn, isDay, PERIODS } from './periods';
import { SavingsChart } from './SavingsChart';
import { SavingsTotals } from './SavingsTotals';
import { Range, useReport } from './useReport';

const KEYS = ['period', 'from', 'to', 'by', 'label'];

function Report({ range }: { range: Range }) {
  const t = useText();
  const live = useReport(range, 'day');
  const { query, set } = useQuery(KEYS);
  return (
    <Loaded live={live} what={t('page.savings')}>
      {report => (
        <>
          <SavingsTotals report={report} />
          <Panel
            title={t('savings.byDay')}
            subtitle={t('savings.daysIn', { zone: range.zone })}
          >
            <SavingsChart report={report} />
          </Panel>
          <Breakdown range={range} query={query} onChange={set} />
          {report.nodesGone && (
            <NodesGone clusters={report.nodesGone} currency={report.currency} />
          )}
        </>
      )}
    </Loaded>
  );
}

export function SavingsView() {
  const t = useText();
  const now = useNow();
  const { query, set } = useQuery(KEYS);
  const [from, to] = [query.from, query.to].map(day =>
    isDay(day) ? day : undefined,
  );
  const period =
    from || to
      ? 'custom'
      : (PERIODS.find(name => name === query.period) ?? '30d');
  const usual = daysIn(period, now);
  const days = { from: from ?? usual.from, to: to ?? usual.to };
  const problem = firstReason(
    days.from > daysIn('today', now).to && t('savings.startsInFuture'),
    days.from > days.to && t('savings.startsAfterEnd'),
  );
  return (
    <Stack>
      <Card>
        <Box p={2} pt={2.5} maxWidth={720}>
          <Columns least={160}>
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
            {(['from', 'to'] as const).map(side => (
              <DayField
                key={side}
                label={t(`savings.${side}`)}
                value={days[side]}
                problem={side === 'from' ? problem : undefined}
                onChange={day => set({ period: '', ...days, [side]: day })}
              />
            ))}
          </Columns>
        </Box>
      </Card>
      {!problem && <Report range={{ ...days, zone: readersZone() }} />}
    </Stack>
  );
}
