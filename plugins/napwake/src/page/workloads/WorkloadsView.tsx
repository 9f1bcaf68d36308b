import Box from '@material-ui/core/Box';
import Card from '@material-ui/core/Card';
import { WorkloadPage } from '@napwake/core';
import { useCallback, useState } from 'react';
import { NapwakeApi } from '../../data/api';
import { useLive } from '../../data/useLive';
import { useQuery } from '../../data/useQuery';
import { Loaded } from '../../parts/Loaded';
import { Pager } from '../../parts/Pager';
import { Stack } from '../../parts/Stack';
import { useRequests } from '../../requests/useRequests';
import { ClusterNotices } from '../../tab/ClusterNotices';
import { useText } from '../../text/words';
import { Selection, WorkloadTable } from '../../workload/WorkloadTable';
import { isRefusedInput } from '../refusedInput';
import { FILTERS, Filters, UnknownFilters } from './Filters';
import { SelectionBar } from './SelectionBar';
import { Totals } from './Totals';

const PAGE_SIZE = 25;

/** A state that starts afresh with each new `owner`. What is set for an earlier one is dropped. */
function useStateOf<T>(owner: unknown, first: T): [T, (value: T) => void] {
  const [state, setState] = useState({ owner, value: first });
  return [
    state.owner === owner ? state.value : first,
    value => setState({ owner, value }),
  ];
}

/** Holds one page of rows, and the cursors of those before it. */
export function WorkloadsView() {
  const t = useText();
  const { query: filters } = useQuery(FILTERS);
  const [cursors, setCursors] = useStateOf<string[]>(filters, []);
  const [chosen, set] = useStateOf<Selection['chosen']>(filters, new Map());
  const cursor = cursors.at(-1);
  const live = useLive(
    useCallback(
      (client: NapwakeApi) =>
        client.listWorkloads({
          ...filters,
          limit: String(PAGE_SIZE),
          ...(cursor && { cursor }),
        }),
      [filters, cursor],
    ),
  );
  const { display, ...requests } = useRequests(live.refresh, false);
  const first = cursors.length * PAGE_SIZE;
  function statusOf({ items, total, clusters = [] }: WorkloadPage) {
    if (items.length > 0)
      return t('count.shown', {
        count: total,
        range: `${first + 1}–${first + items.length}`,
      });
    return clusters.every(({ state }) => state === 'ready')
      ? t('page.noWorkloadMatches')
      : t('page.noneKnown');
  }
  return (
    <Stack>
      <Totals page={live.value} />
      <Card>
        <Box p={2} pt={2.5}>
          <Stack>
            <Filters />
            <SelectionBar
              filters={filters}
              page={live.value}
              selection={{ chosen, set }}
              requests={requests}
            />
            {display}
            {isRefusedInput(live.error) ? (
              <UnknownFilters />
            ) : (
              <Loaded live={live} what={t('page.workloads')}>
                {page => (
                  <>
                    {page.clusters &&
                      (page.clusters.length > 0 || !filters.cluster) && (
                        <ClusterNotices clusters={page.clusters} />
                      )}
                    {page.items.length > 0 && (
                      <WorkloadTable
                        workloads={page.items}
                        currency={page.currency}
                        selection={{ chosen, set }}
                      />
                    )}
                    <Pager
                      status={statusOf(page)}
                      back={
                        cursors.length > 0 &&
                        (() => setCursors(cursors.slice(0, -1)))
                      }
                      on={
                        page.nextCursor !== undefined &&
                        (() => setCursors([...cursors, page.nextCursor ?? '']))
                      }
                    />
                  </>
                )}
              </Loaded>
            )}
          </Stack>
        </Box>
      </Card>
    </Stack>
  );
}
