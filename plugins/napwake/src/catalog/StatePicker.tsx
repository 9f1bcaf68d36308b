import { stringifyEntityRef } from '@backstage/catalog-model';
import {
  DefaultEntityFilters,
  EntityFilter,
  useEntityList,
} from '@backstage/plugin-catalog-react';
import Box from '@material-ui/core/Box';
import { EnvironmentView } from '@napwake/core';
import { useEffect, useState } from 'react';
import { Choice } from '../parts/Choice';
import { Muted } from '../parts/Muted';
import { useText } from '../text/words';
import { useEntityStates } from './states';

const CHOICES: Record<
  'asleep' | 'awake' | 'failed' | 'managed',
  EnvironmentView['state'][]
> = {
  asleep: ['asleep', 'partly-asleep'],
  awake: ['awake', 'waking'],
  failed: ['failed'],
  managed: ['asleep', 'partly-asleep', 'awake', 'waking', 'failed', 'unknown'],
};
const NAMES = Object.keys(CHOICES) as (keyof typeof CHOICES)[];

/** The catalog refuses a body over 100 KB. With more, each page of the table is filtered by itself. */
const MOST_CHARACTERS = 60_000;

/** The catalog pages by itself, so it is told the names. */
function filterOf(choice: string, list: string): EntityFilter {
  const refs = new Set(list.split(' '));
  const names = [
    ...new Set([...refs].map(ref => ref.slice(ref.indexOf('/') + 1) || '-')),
  ];
  return {
    filterEntity: entity => refs.has(stringifyEntityRef(entity)),
    getCatalogQuery: () =>
      names.join('","').length < MOST_CHARACTERS
        ? { 'metadata.name': { $in: names } }
        : undefined,
    toQueryValue: () => choice,
  };
}

export function StatePicker() {
  const t = useText();
  const { updateFilters, queryParameters } = useEntityList<
    DefaultEntityFilters & { napwake?: EntityFilter }
  >();
  const [choice, choose] = useState(
    NAMES.find(name => name === queryParameters.napwake),
  );
  const { value, error } = useEntityStates();
  const list =
    choice &&
    Object.entries(value?.states ?? {})
      .flatMap(([ref, state]) => (CHOICES[choice].includes(state) ? ref : []))
      .sort()
      .join(' ');
  useEffect(() => {
    updateFilters({ napwake: choice && filterOf(choice, list ?? '') });
  }, [choice, list, updateFilters]);
  return (
    <Box py={2} display="grid">
      <Choice
        label={t('environments.catalog.title')}
        value={choice ?? ''}
        options={[
          ['', t('environments.catalog.any')],
          ...NAMES.map(
            name => [name, t(`environments.catalog.${name}`)] as const,
          ),
        ]}
        onChange={chosen => choose(NAMES.find(name => name === chosen))}
      />
      {choice && error && <Muted>{t('environments.catalog.unreadable')}</Muted>}
    </Box>
  );
}
