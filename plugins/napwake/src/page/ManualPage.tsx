import { MarkdownContent } from '@backstage/core-components';
import Box from '@material-ui/core/Box';
import { useCallback } from 'react';
import { NapwakeApi } from '../data/api';
import { COSTLY_GAP_MS, useLive } from '../data/useLive';
import { Loaded } from '../parts/Loaded';
import { useText } from '../text/words';

/** The manual's page for one GitOps tool. */
export function ManualPage({ tool }: { tool: string }) {
  const t = useText();
  const page = useLive(
    useCallback((client: NapwakeApi) => client.getManualPage(tool), [tool]),
    COSTLY_GAP_MS,
  );
  return (
    <Loaded live={page} what={t('page.manual')}>
      {({ markdown }) => (
        <Box maxWidth={900} component="article">
          <MarkdownContent content={markdown} />
        </Box>
      )}
    </Loaded>
  );
}
