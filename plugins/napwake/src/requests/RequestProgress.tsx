import { LinearProgress } from '@material-ui/core';
import useTimeout from 'react-use/esm/useTimeout';
import { Muted } from '../parts/Muted';
import { Stack } from '../parts/Stack';
import { useText } from '../text/words';
import { Intent } from './usePlan';

const SLOW_MS = 4000;

export function RequestProgress({ intent }: { intent: Intent }) {
  const t = useText();
  const [isSlow] = useTimeout(SLOW_MS);
  const words = intent.for
    ? t('requests.underWay.keep')
    : t(`requests.underWay.${intent.kind}`, { count: intent.workloads.length });
  return (
    <Stack gap={0.5}>
      <LinearProgress aria-label={words} />
      <div role="status">
        <Muted>
          {words} {isSlow() && t('requests.slow')}
        </Muted>
      </div>
    </Stack>
  );
}
