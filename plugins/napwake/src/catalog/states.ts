import { NapwakeApi } from '../data/api';
import { useLive } from '../data/useLive';

const SHARED_MS = 1500;

const asked = new WeakMap<
  NapwakeApi,
  { at: number; answer: ReturnType<NapwakeApi['listEntityStates']> }
>();

/** Every cell of the table asks, and they share one call. */
function loadStates(client: NapwakeApi) {
  const last = asked.get(client);
  const current =
    last && Date.now() - last.at < SHARED_MS
      ? last
      : { at: Date.now(), answer: client.listEntityStates() };
  asked.set(client, current);
  return current.answer;
}

export const useEntityStates = () => useLive(loadStates, 5000);
