import { useCallback } from 'react';
import { NapwakeApi } from '../../data/api';
import { COSTLY_GAP_MS, useLive } from '../../data/useLive';

export type Range = Record<'from' | 'to' | 'zone', string>;

export const useReport = ({ from, to, zone }: Range, by: string) =>
  useLive(
    useCallback(
      (client: NapwakeApi) => client.getSavingsReport({ from, to, zone, by }),
      [from, to, zone, by],
    ),
    COSTLY_GAP_MS,
  );
