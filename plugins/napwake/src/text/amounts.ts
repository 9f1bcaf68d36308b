import { Amount, HOURS_IN_MONTH, lacksCost, worthOf } from '@napwake/core';
import { Translate } from './words';

/** NaN where the cost is unknown, so that no sum with it passes for a figure. */
const valueOf = (amount: Amount) => (lacksCost(amount) ? NaN : worthOf(amount));

export const inAMonth = (amounts: (Amount | undefined)[]) =>
  amounts.reduce((sum, amount) => sum + (amount ? valueOf(amount) : 0), 0) *
  HOURS_IN_MONTH;

export function formatValue(
  t: Translate,
  value: number,
  currency: string | undefined,
): string {
  if (Number.isNaN(value)) return '–';
  if (!currency)
    return t('common.coreHours', {
      hours: value.toLocaleString(undefined, {
        maximumFractionDigits: value < 10 ? 2 : 0,
      }),
    });
  const money = (sum: number) =>
    sum.toLocaleString(undefined, {
      style: 'currency',
      currency,
      currencyDisplay: 'narrowSymbol',
    });
  return value > 0 && value < 0.01 ? `< ${money(0.01)}` : money(value);
}

/** Takes cores and bytes. */
export const formatResources = (
  t: Translate,
  { cpu, memory }: { cpu: number; memory: number },
) => {
  const figure = (value: number) =>
    value.toLocaleString(undefined, {
      maximumFractionDigits: value < 0.01 ? 3 : 2,
    });
  return t('workload.resources', {
    cpu: figure(cpu),
    memory: figure(memory / 2 ** 30),
  });
};

export const formatAmount = (
  t: Translate,
  amount: Amount,
  currency: string | undefined,
) => formatValue(t, valueOf(amount), currency);
