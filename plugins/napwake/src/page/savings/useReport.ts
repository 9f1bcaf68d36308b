import { useCallback } from 'react';
import { NapwakeApi } from '../../data/api';
import { COSTLY_GAP_MS, useLive } from '../../data/useLive';

/** `range` has `from`, `to` and `zone`. */
export const useReport = (
  { from, to, zone }: Record<'from' | 'to' | 'zone', string>,
  by: string,
) =>
  useLive(
    useCallback(
      (client: NapwakeApi) => client.getSavingsReport({ from, to, zone, by }),
      [from, to, zone, by],
    ),
    COSTLY_GAP_MS,
  );
