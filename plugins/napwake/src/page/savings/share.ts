import { Amounts } from '@napwake/core';
import { formatAmount } from '../../text/amounts';
import { Translate } from '../../text/words';

export const SHARE = ['wouldHaveReserved', 'reserved', 'percent'] as const;

export function shareIn(
  t: Translate,
  { share }: Amounts,
  part: (typeof SHARE)[number],
  currency: string | undefined,
): string {
  if (!share) return '–';
  return part === 'percent'
    ? `${Math.round(share.percent)}%`
    : formatAmount(t, share[part], currency);
}
