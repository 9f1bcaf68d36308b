import { Entity, stringifyEntityRef } from '@backstage/catalog-model';
import { StateLabel } from '../parts/StateLabel';
import { useEntityStates } from './states';

/** It is empty for an entity of which Napwake manages nothing. */
export function StateCell({ entity }: { entity: Entity }) {
  const { value, error } = useEntityStates();
  const state = error ? 'unknown' : value?.states[stringifyEntityRef(entity)];
  // The catalog's table would break a word to make room for another column.
  return state ? (
    <span style={{ whiteSpace: 'nowrap' }}>
      <StateLabel state={state} />
    </span>
  ) : null;
}
