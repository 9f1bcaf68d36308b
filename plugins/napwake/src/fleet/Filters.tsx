import TextField from '@material-ui/core/TextField';
import { makeStyles } from '@material-ui/core/styles';
import { FleetSummary } from '@napwake/backstage-plugin-napwake-common';
import { TOOL_NAMES } from '@napwake/core';
import { Choice } from '../parts/Choice';
import { shortRef, STATE_WORDS, VERDICT_WORDS } from '../parts/words';
import { useFilters } from './useFilters';

const useStyles = makeStyles(theme => ({
  filters: {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fit, minmax(112px, 1fr))',
    gap: theme.spacing(1.5),
  },
}));

export function Filters({ summary }: { summary?: FleetSummary }) {
  const { filters, set } = useFilters();
  const refs = (values: string[] = []) =>
    values.map(ref => [ref, shortRef(ref)] as const);
  const choice = (
    label: string,
    key: string,
    options: (readonly [string, string])[],
  ) => (
    <Choice
      label={label}
      value={filters[key] ?? ''}
      options={[['', 'Any'], ...options]}
      onChange={value => set(key, value)}
    />
  );
  return (
    <div className={useStyles().filters} role="search" aria-label="Filters">
      {choice('Owner', 'owner', [['mine', 'Mine'], ...refs(summary?.owners)])}
      {choice('System', 'system', refs(summary?.systems))}
      {choice(
        'Cluster',
        'cluster',
        summary?.clusters.map(name => [name, name] as const) ?? [],
      )}
      <TextField
        id="napwake-namespace"
        key={filters.namespace}
        label="Namespace"
        placeholder="Any"
        defaultValue={filters.namespace}
        onBlur={event => set('namespace', event.target.value.trim())}
        onKeyDown={event =>
          event.key === 'Enter' &&
          set('namespace', (event.target as HTMLInputElement).value.trim())
        }
        variant="outlined"
        size="small"
        InputLabelProps={{ shrink: true }}
      />
      {choice('State', 'state', Object.entries(STATE_WORDS))}
      {choice('Tool', 'tool', [
        ...Object.entries(TOOL_NAMES),
        ['none', 'None'],
      ])}
      {choice('Verdict', 'verdict', Object.entries(VERDICT_WORDS))}
      {choice('In conflict', 'conflict', [
        ['true', 'Yes'],
        ['false', 'No'],
      ])}
      {choice('Managed', 'managed', [
        ['true', 'Yes'],
        ['false', 'No'],
      ])}
    </div>
  );
}
