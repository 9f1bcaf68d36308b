import { Box, LinearProgress, Paper } from '@material-ui/core';
import useTimeout from 'react-use/esm/useTimeout';
import { Muted } from '../parts/Muted';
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
    <Paper elevation={0}>
      <LinearProgress aria-label={words} />
      <Box role="status" px={2} py={1.5}>
        <Muted>
          {words} {isSlow() && t('requests.slow')}
        </Muted>
      </Box>
    </Paper>
  );
}
