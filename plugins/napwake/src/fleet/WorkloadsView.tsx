import Box from '@material-ui/core/Box';
import Card from '@material-ui/core/Card';
import { loadMonthsSavings, loadSummary } from '../data/loads';
import { COSTLY_GAP_MS, useLive } from '../data/useLive';
import { Stack } from '../parts/Stack';
import { Tiles } from '../parts/Tiles';
import { formatAmount } from './amounts';
import { Filters } from './Filters';
import { useFilters } from './useFilters';
import { WorkloadPages } from './WorkloadPages';

export function WorkloadsView() {
  const { filters } = useFilters();
  const { value: summary } = useLive(loadSummary);
  const { value: savings } = useLive(loadMonthsSavings, COSTLY_GAP_MS);
  const count = (value?: number) => value?.toLocaleString() ?? '–';
  return (
    <Stack>
      <Tiles
        figures={[
          ['Asleep', count(summary?.asleep)],
          ['Awake', count(summary?.awake)],
          ['In conflict', count(summary?.inConflict)],
          [
            'Saved this month',
            savings ? formatAmount(savings.total.freed, savings.currency) : '–',
          ],
        ]}
      />
      <Card>
        <Box p={2} pt={2.5}>
          <Stack>
            <Filters summary={summary} />
            <WorkloadPages key={JSON.stringify(filters)} filters={filters} />
          </Stack>
        </Box>
      </Card>
    </Stack>
  );
}
