import { errorApiRef, useApi } from '@backstage/core-plugin-api';
import Box from '@material-ui/core/Box';
import Button from '@material-ui/core/Button';
import { NapwakeClient } from '@napwake/backstage-plugin-napwake-common';
import { placeKey } from '@napwake/core';
import { useCallback, useState } from 'react';
import { useClient } from '../data/useClient';
import { useLive } from '../data/useLive';
import { download } from '../parts/download';
import { Loaded } from '../parts/Loaded';
import { Muted } from '../parts/Muted';
import { Stack } from '../parts/Stack';
import { counted } from '../parts/words';
import { RequestButtons } from '../requests/RequestButtons';
import { useRequests } from '../requests/useRequests';
import { WorkloadTable } from '../workload/WorkloadTable';

const PAGE_SIZE = 25;

/** Holds one page of rows, and the cursors of those before it. */
export function WorkloadPages({
  filters,
}: {
  filters: Record<string, string>;
}) {
  const client = useClient();
  const errors = useApi(errorApiRef);
  const [cursors, setCursors] = useState<string[]>([]);
  const [keys, setKeys] = useState(new Set<string>());
  const cursor = cursors.at(-1);
  const live = useLive(
    useCallback(
      (api: NapwakeClient) =>
        api.listWorkloads({
          ...filters,
          limit: String(PAGE_SIZE),
          ...(cursor && { cursor }),
        }),
      [filters, cursor],
    ),
  );
  const workloads = live.value?.items ?? [];
  const selected = workloads.filter(workload => keys.has(placeKey(workload)));
  const { display, ...requests } = useRequests(workloads, live.refresh);
  const turnTo = (next: string[]) => {
    setCursors(next);
    setKeys(new Set());
  };
  const first = cursors.length * PAGE_SIZE;

  return (
    <Stack>
      <Box
        display="flex"
        justifyContent="space-between"
        alignItems="center"
        flexWrap="wrap"
        gridGap={8}
      >
        <Box display="flex" alignItems="center" gridGap={16}>
          <Button
            color="primary"
            onClick={() =>
              client.exportWorkloads(filters).then(
                file => download(file, 'napwake-workloads.csv'),
                error => errors.post(error),
              )
            }
          >
            Export CSV
          </Button>
          <Muted>{selected.length} selected</Muted>
        </Box>
        <RequestButtons
          workloads={selected}
          controls={{ ...requests, denial: () => undefined }}
        />
      </Box>
      {display}
      <Loaded live={live} what="the workloads">
        {({ total, nextCursor }) => (
          <>
            {workloads.length > 0 && (
              <WorkloadTable
                workloads={workloads}
                selection={{ keys, set: setKeys }}
              />
            )}
            <Box
              display="flex"
              justifyContent="flex-end"
              alignItems="center"
              gridGap={8}
            >
              <Muted>
                {workloads.length > 0
                  ? `${first + 1}–${first + workloads.length} of ${counted(total, 'workload')}`
                  : 'No workload matches.'}
              </Muted>
              <Button
                disabled={!cursor}
                onClick={() => turnTo(cursors.slice(0, -1))}
              >
                Previous
              </Button>
              <Button
                disabled={!nextCursor}
                onClick={() => turnTo([...cursors, nextCursor ?? ''])}
              >
                Next
              </Button>
            </Box>
          </>
        )}
      </Loaded>
    </Stack>
  );
}
