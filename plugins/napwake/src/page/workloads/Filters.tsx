import Button from '@material-ui/core/Button';
import { listQuery, SLEEP_STATES, VERDICTS } from '@napwake/core';
import { loadSummary, loadTools } from '../../data/loads';
import { COSTLY_GAP_MS, useLive } from '../../data/useLive';
import { useQuery } from '../../data/useQuery';
import { Choice, Choices, Options } from '../../parts/Choice';
import { Notice } from '../../parts/Notice';
import { Columns, Row } from '../../parts/Row';
import { SearchField } from '../../parts/SearchField';
import { Stack } from '../../parts/Stack';
import { shortRef, useText } from '../../text/words';

export const FILTERS = [
  'search',
  'namespace',
  'owner',
  'system',
  'cluster',
  'state',
  'tool',
  'verdict',
  'conflict',
  'managed',
] as const;

const NOT_HOLDING = VERDICTS.filter(verdict => verdict !== 'holds').join();

/** For a link with filters that the backend refuses. */
export function UnknownFilters() {
  const t = useText();
  const { query } = useQuery(FILTERS);
  const unread = FILTERS.filter(
    key => !listQuery.safeParse({ [key]: query[key] }).success,
  );
  // Only the backend knows which tools there are.
  const keys = unread.length > 0 ? unread : (['tool'] as const);
  return (
    <Notice severity="warning">
      {keys.map(key => (
        <div key={key}>
          {t('page.unknownFilter', {
            filter: t(`page.${key}`),
            value: query[key] ?? '',
          })}
        </div>
      ))}
    </Notice>
  );
}

export function Filters() {
  const t = useText();
  const { query, set } = useQuery(FILTERS);
  const { value: summary } = useLive(loadSummary, COSTLY_GAP_MS);
  const { value: known } = useLive(loadTools, COSTLY_GAP_MS);
  const refs = (values: string[] = []) =>
    values.map(ref => [ref, shortRef(ref)] as const);
  const choices = (
    key: 'owner' | 'system' | 'cluster' | 'state' | 'tool' | 'verdict',
    options: Options,
  ) => (
    <Choices
      label={t(`page.${key}`)}
      values={query[key]?.split(',') ?? []}
      options={options}
      onChange={values => set({ [key]: values.join() })}
    />
  );
  const yesOrNo = (key: 'conflict' | 'managed') => (
    <Choice
      label={t(`page.${key}`)}
      value={query[key] ?? ''}
      options={[
        ['', t('page.any')],
        ['true', t('page.yes')],
        ['false', t('page.no')],
      ]}
      onChange={value => set({ [key]: value })}
    />
  );
  const text = (key: 'search' | 'namespace') => (
    <SearchField
      label={t(`page.${key}`)}
      placeholder={t(`page.${key}Example`)}
      value={query[key] ?? ''}
      onChange={value => set({ [key]: value })}
    />
  );
  const isNotHolding = query.verdict === NOT_HOLDING;
  return (
    <div role="search" aria-label={t('page.filters')}>
      <Stack gap={1.5}>
        <Columns least={280}>
          {text('search')}
          {text('namespace')}
          <Row>
            <Button
              color="primary"
              variant={isNotHolding ? 'contained' : 'outlined'}
              aria-pressed={isNotHolding}
              onClick={() => set({ verdict: isNotHolding ? '' : NOT_HOLDING })}
            >
              {t('page.wouldNotHold')}
            </Button>
            {Object.keys(query).length > 0 && (
              <Button
                color="primary"
                onClick={() =>
                  set(Object.fromEntries(FILTERS.map(key => [key, ''])))
                }
              >
                {t('page.clearFilters')}
              </Button>
            )}
          </Row>
        </Columns>
        <Columns least={124}>
          {choices('owner', [
            ['mine', t('page.mine')],
            ...refs(summary?.owners),
          ])}
          {choices('system', refs(summary?.systems))}
          {choices(
            'cluster',
            summary?.clusters.map(name => [name, name] as const) ?? [],
          )}
          {choices(
            'state',
            SLEEP_STATES.map(state => [state, t(`state.${state}`)]),
          )}
          {choices('tool', [
            ...(known?.tools ?? []).map(({ id, name }) => [id, name] as const),
            ['none', t('page.none')],
          ])}
          {choices(
            'verdict',
            VERDICTS.map(verdict => [verdict, t(`verdict.${verdict}`)]),
          )}
          {yesOrNo('conflict')}
          {yesOrNo('managed')}
        </Columns>
      </Stack>
    </div>
  );
}
