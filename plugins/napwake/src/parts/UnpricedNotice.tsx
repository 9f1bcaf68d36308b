import { Amount } from '@napwake/core';
import { useText } from '../text/words';
import { Notice } from './Notice';

/** Names the clusters that these totals leave out, if there are any. */
export function UnpricedNotice({ amounts }: { amounts: Amount[] }) {
  const t = useText();
  const clusters = new Set(
    amounts.flatMap(({ unpricedClusters = [] }) => unpricedClusters),
  );
  return clusters.size === 0 ? null : (
    <Notice severity="warning">
      {t('savings.unpriced', { clusters: [...clusters].join(', ') })}
    </Notice>
  );
}
