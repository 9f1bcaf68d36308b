import { Amount } from '@napwake/backstage-plugin-napwake-common';

/** Money where app-config has prices, and otherwise core-hours. */
export const valueOf = ({ cost, cpuHours }: Amount) => cost ?? cpuHours;

export function formatAmount(
  amount: Amount,
  currency: string | undefined,
): string {
  const value = valueOf(amount);
  if (!currency)
    return `${value.toLocaleString(undefined, { maximumFractionDigits: value < 10 ? 2 : 0 })} core-h`;
  const digits =
    value > 0 && value < 0.01 ? { maximumSignificantDigits: 2 } : {};
  return value.toLocaleString(undefined, {
    style: 'currency',
    currency,
    currencyDisplay: 'narrowSymbol',
    ...digits,
  });
}
