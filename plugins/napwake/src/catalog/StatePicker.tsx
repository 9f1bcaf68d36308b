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

const NAMES = ['asleep', 'awake', 'failed', 'managed'] as const;

/** The choice that finds each state. `managed` finds them all. */
const FOUND_BY: Record<EnvironmentView['state'], (typeof NAMES)[number]> = {
  asleep: 'asleep',
  'partly-asleep': 'asleep',
  'falling-asleep': 'awake',
  awake: 'awake',
  waking: 'awake',
  failed: 'failed',
  stopped: 'managed',
  unknown: 'managed',
};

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
      .flatMap(([ref, state]) =>
        choice === 'managed' || FOUND_BY[state] === choice ? ref : [],
      )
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
