import { Link } from '@backstage/core-components';
import { Switch } from '@material-ui/core';
import Box from '@material-ui/core/Box';
import Button from '@material-ui/core/Button';
import Checkbox from '@material-ui/core/Checkbox';
import { Theme } from '@material-ui/core/styles';
import useMediaQuery from '@material-ui/core/useMediaQuery';
import { EnvironmentId, EnvironmentView, RequestKind } from '@napwake/core';
import { Muted } from '../../parts/Muted';
import { PlainTable } from '../../parts/PlainTable';
import { Stack } from '../../parts/Stack';
import { StateLabel } from '../../parts/StateLabel';
import { formatValue, inAMonth } from '../../text/amounts';
import { shortRef, useText } from '../../text/words';
import {
  keyOfEnvironment,
  LastWeek,
  nameOfEnvironment,
  Obstacles,
  Standing,
} from './cells';

export function EnvironmentTable({
  environments,
  currency,
  linkTo,
  selection,
  onFlip,
}: {
  environments: EnvironmentView[];
  currency?: string;
  linkTo(environment: EnvironmentId): string;
  /** Only for those who may end dry-run. */
  selection?: { chosen: string[]; set(chosen: string[]): void };
  onFlip(environment: EnvironmentView, kind: RequestKind): void;
}) {
  const t = useText();
  const isNarrow = useMediaQuery(
    (theme: Theme) => theme.breakpoints.down('sm'),
    { noSsr: true },
  );
  function cellsOf(environment: EnvironmentView) {
    const { cluster, namespace, owners, state, mode, perHour } = environment;
    const [key, name] = [
      keyOfEnvironment(environment),
      nameOfEnvironment(t, environment),
    ];
    const isOn = !['falling-asleep', 'asleep', 'stopped'].includes(state);
    const isChosen = selection?.chosen.includes(key) === true;
    return {
      environment: (
        <Box display="flex" alignItems="flex-start" gridGap={4}>
          {selection && (
            <Checkbox
              color="primary"
              size="small"
              style={{
                padding: 2,
                visibility: mode === 'live' ? 'hidden' : undefined,
              }}
              checked={isChosen}
              onChange={() =>
                selection.set(
                  isChosen
                    ? selection.chosen.filter(other => other !== key)
                    : [...selection.chosen, key],
                )
              }
              inputProps={{ 'aria-label': t('environments.select', { name }) }}
            />
          )}
          <Box whiteSpace={isNarrow ? undefined : 'nowrap'}>
            <Link to={linkTo(environment)}>{namespace}</Link>
            <Muted>{cluster}</Muted>
          </Box>
        </Box>
      ),
      owner: owners.map(shortRef).join(', ') || (
        <Muted>{t('environments.noOwner')}</Muted>
      ),
      state: (
        <>
          <Box
            display="flex"
            alignItems="center"
            gridGap={8}
            whiteSpace="nowrap"
          >
            <Switch
              color="primary"
              size="small"
              checked={isOn}
              disabled={state === 'unknown'}
              onChange={() => onFlip(environment, isOn ? 'pause' : 'wake')}
              inputProps={{
                role: 'switch',
                'aria-checked': isOn,
                'aria-label': t('tab.isAwake', { name }),
              }}
            />
            <StateLabel state={state} />
          </Box>
          {state === 'partly-asleep' && (
            <Button
              color="primary"
              size="small"
              onClick={() => onFlip(environment, 'wake')}
            >
              {t('environments.wakeTheRest')}
            </Button>
          )}
          <Standing environment={environment} currency={currency} />
        </>
      ),
      cost: formatValue(t, inAMonth([perHour]), currency),
      slept: <LastWeek environment={environment} />,
      obstacles: <Obstacles environment={environment} currency={currency} />,
    };
  }
  const columns = [
    'environment',
    'owner',
    'state',
    'cost',
    'slept',
    'obstacles',
  ] as const;
  const rows = environments.map(cellsOf);
  if (!isNarrow)
    return (
      <PlainTable
        label={t('view.environments')}
        columns={columns.map(column => t(`environments.column.${column}`))}
        rows={rows.map(cells => columns.map(column => cells[column]))}
      />
    );
  return (
    <PlainTable
      label={t('view.environments')}
      columns={[t('environments.column.environment')]}
      rows={rows.map(cells => [
        <Stack gap={1}>
          {cells.environment}
          {columns.slice(1).map(column => (
            <div key={column}>
              <strong>{t(`environments.column.${column}`)}</strong>
              <div>{cells[column]}</div>
            </div>
          ))}
        </Stack>,
      ])}
    />
  );
}
