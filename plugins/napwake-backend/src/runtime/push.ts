import { SignalsService } from '@backstage/plugin-signals-node';
import { NAPWAKE_SIGNAL_CHANNEL } from '@napwake/backstage-plugin-napwake-common';

const GATHER_MS = 500;

/**
 * Tells open pages that something has changed, and nothing more: each then asks again with its own
 * credentials. So a push cannot tell anyone about an entity that they may not see.
 */
export function changePush(signals: SignalsService): () => void {
  let isPending = false;
  const publish = () => {
    isPending = false;
    // Pages also poll, so a push that is lost only makes them late.
    signals
      .publish({
        recipients: { type: 'broadcast' },
        channel: NAPWAKE_SIGNAL_CHANNEL,
        message: {},
      })
      .catch(() => {});
  };
  return () => {
    if (!isPending) setTimeout(publish, GATHER_MS).unref();
    isPending = true;
  };
}
