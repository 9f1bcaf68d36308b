import { SavingsReport } from '@napwake/core';
import { Muted } from '../../parts/Muted';
import { Notice } from '../../parts/Notice';
import { Tiles } from '../../parts/Tiles';
import { UnpricedNotice } from '../../parts/UnpricedNotice';
import { ClusterNotices } from '../../tab/ClusterNotices';
import { formatAmount } from '../../text/amounts';
import { Translate, useText } from '../../text/words';
import { formatHours } from './hours';
import { SERIES } from './SavingsChart';
import { SHARE, shareIn } from './share';

function pricesIn(t: Translate, { rates, currency }: SavingsReport): string {
  if (!currency) return t('savings.noPrices');
  if (!rates) return '';
  const rangeOf = ({ least, most }: typeof rates.cpuHour) => {
    const ends = [least, most].map(price =>
      price.toLocaleString(undefined, {
        style: 'currency',
        currency,
        currencyDisplay: 'narrowSymbol',
        maximumSignificantDigits: 3,
      }),
    );
    return [...new Set(ends)].join('–');
  };
  return t('savings.prices', {
    core: rangeOf(rates.cpuHour),
    gib: rangeOf(rates.memoryGibHour),
  });
}

/** The period's figures, what they rest on, and what they leave out. */
export function SavingsTotals({ report }: { report: SavingsReport }) {
  const t = useText();
  const { total, currency, clusters } = report;
  const silent = clusters?.filter(({ lastHeardAt }) => lastHeardAt) ?? [];
  return (
    <>
      {clusters && <ClusterNotices clusters={clusters} />}
      {silent.length > 0 && (
        <Notice severity="info">
          {t('savings.countedUntilSilent', {
            clusters: silent.map(({ name }) => name).join(', '),
          })}
        </Notice>
      )}
      {report.hasSamples && (
        <Notice severity="warning">{t('common.hasSamples')}</Notice>
      )}
      <UnpricedNotice amounts={SERIES.map(series => total[series])} />
      <Tiles
        figures={SERIES.map(series => [
          t(`series.${series}`),
          formatAmount(t, total[series], currency),
          t(`savings.hours.${series}`, {
            hours: formatHours(total[series].hours),
          }),
        ])}
      />
      <Muted>
        {t('savings.method', {
          coreHours: formatHours(total.freed.cpuHours),
          gibHours: formatHours(total.freed.memoryGibHours),
        })}{' '}
        {pricesIn(t, report)} {t('savings.onlyWhenNodesGo')}
      </Muted>
      {total.share && (
        <>
          <Muted>{t('savings.shareNote')}</Muted>
          <Tiles
            figures={SHARE.map(part => [
              t(`savings.${part}`),
              shareIn(t, total, part, currency),
            ])}
          />
        </>
      )}
    </>
  );
}
