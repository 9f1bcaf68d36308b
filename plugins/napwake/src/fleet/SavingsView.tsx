import {
  Amounts,
  NapwakeClient,
} from '@napwake/backstage-plugin-napwake-common';
import { COSTLY_GAP_MS, useLive } from '../data/useLive';
import { Loaded } from '../parts/Loaded';
import { Notice } from '../parts/Notice';
import { Panel } from '../parts/Panel';
import { PlainTable } from '../parts/PlainTable';
import { Tiles } from '../parts/Tiles';
import { fullName, shortRef } from '../parts/words';
import { formatAmount } from './amounts';
import { monthName, SavingsChart, SERIES } from './SavingsChart';

const MONTHS = 6;
const loadSavings = (client: NapwakeClient) => client.getSavings(MONTHS);

function AmountsTable<Row extends Amounts>({
  by,
  rows,
  nameOf,
  currency,
}: {
  by: string;
  rows: Row[];
  nameOf(row: Row): string;
  currency?: string;
}) {
  const cells = rows.map(row => [
    nameOf(row),
    ...SERIES.map(([series]) => formatAmount(row[series], currency)),
  ]);
  return (
    <PlainTable
      label={`Savings by ${by}`}
      columns={[by, ...SERIES.map(([, words]) => words)]}
      rows={cells}
    />
  );
}

export function SavingsView() {
  const live = useLive(loadSavings, COSTLY_GAP_MS);
  return (
    <Loaded live={live} what="the savings">
      {savings => {
        const { total, currency, byMonth, byOwner, byWorkload } = savings;
        return (
          <>
            <Tiles
              figures={SERIES.map(([series, words]) => [
                words,
                formatAmount(total[series], currency),
              ])}
            />
            <Notice severity="info">
              These are requested CPU and memory times the hours asleep, over{' '}
              {MONTHS} months. Freed capacity is money only when nodes go away.
              {!currency && ' To see money, set napwake.prices in app-config.'}
            </Notice>
            <Panel title="By month">
              {byWorkload.length > 0 && <SavingsChart savings={savings} />}
              <AmountsTable
                by="Month"
                rows={[...byMonth].reverse()}
                nameOf={({ month }) => monthName(month)}
                currency={currency}
              />
            </Panel>
            {byWorkload.length > 0 && (
              <>
                <Panel title="By owner">
                  <AmountsTable
                    by="Owner"
                    rows={byOwner}
                    nameOf={({ owner }) => shortRef(owner) || 'No owner'}
                    currency={currency}
                  />
                </Panel>
                <Panel title="By workload" subtitle="The largest fifty">
                  <AmountsTable
                    by="Workload"
                    rows={byWorkload}
                    nameOf={row => fullName(row)}
                    currency={currency}
                  />
                </Panel>
              </>
            )}
          </>
        );
      }}
    </Loaded>
  );
}
