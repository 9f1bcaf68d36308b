import { useSignal } from '@backstage/plugin-signals-react';
import { NAPWAKE_SIGNAL_CHANNEL } from '@napwake/backstage-plugin-napwake-common';
import { useCallback, useEffect, useRef, useState } from 'react';
import { NapwakeApi } from './api';
import { useClient } from './useClient';

const TICK_MS = 500;
const POLL_MS = 2000;
/** A push can be lost, and the frontend may take pushes where the backend sends none. */
const POLL_WITH_PUSHES_MS = 8000;
/** With the longest gap before it, a silent backend shows within 15 seconds. */
const LATE_MS = 4000;
const LEAST_GAP_MS = 1000;
/** The least gap where an answer costs the backend much. */
export const COSTLY_GAP_MS = 10_000;

export type Load<T> = (client: NapwakeApi) => Promise<T>;

export interface Live<T> {
  /** The last good value, which stays while `error` or `isLate` says that it may be out of date. */
  value?: T;
  /** When `value` was asked for. */
  asOf?: number;
  error?: Error;
  /** An answer is overdue. */
  isLate?: boolean;
  refresh(): void;
}

/**
 * Keeps the result of `load` current while the page is visible: after each push, or else by polling.
 * A new `load` starts afresh, so it must be a constant or be memoised.
 */
export function useLive<T>(load: Load<T>, leastGap = LEAST_GAP_MS): Live<T> {
  const client = useClient();
  const [result, setResult] = useState<
    Omit<Live<T>, 'refresh'> & { from?: unknown }
  >({});
  const [round, setRound] = useState(0);
  const { lastSignal } = useSignal(NAPWAKE_SIGNAL_CHANNEL);
  const pushes = useRef({ haveWorked: false, isWaiting: false });
  useEffect(() => {
    if (lastSignal) pushes.current = { haveWorked: true, isWaiting: true };
  }, [lastSignal]);

  useEffect(() => {
    let stopped = false;
    let loadedAt = Infinity;
    let overdue: ReturnType<typeof setTimeout> | undefined;
    const report = (news: typeof result) =>
      setResult(before => ({
        ...(before.from === load ? before : {}),
        ...news,
        from: load,
      }));
    async function fetchLatest() {
      const asOf = Date.now();
      loadedAt = Infinity;
      pushes.current.isWaiting = false;
      overdue = setTimeout(() => report({ isLate: true }), LATE_MS);
      const latest = await load(client).then(
        value => ({ value, asOf, error: undefined }),
        (error: Error) => ({ error }),
      );
      clearTimeout(overdue);
      if (stopped) return;
      if (latest.error) pushes.current.haveWorked = false;
      loadedAt = Date.now();
      report({ ...latest, isLate: false });
    }
    const timer = setInterval(() => {
      const { haveWorked, isWaiting } = pushes.current;
      const poll = haveWorked ? POLL_WITH_PUSHES_MS : POLL_MS;
      if (
        !document.hidden &&
        Date.now() - loadedAt >= Math.max(leastGap, isWaiting ? 0 : poll)
      )
        fetchLatest();
    }, TICK_MS);
    fetchLatest();
    return () => {
      stopped = true;
      clearInterval(timer);
      clearTimeout(overdue);
    };
  }, [client, load, round, leastGap]);

  const refresh = useCallback(() => setRound(count => count + 1), []);
  return result.from === load ? { ...result, refresh } : { refresh };
}
