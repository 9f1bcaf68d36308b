import { Entity } from '@backstage/catalog-model';
import { lazy, Suspense } from 'react';

const Cell = lazy(() =>
  import('./StateCell').then(({ StateCell }) => ({ default: StateCell })),
);

/**
 * A column for the catalog's table, which says whether each entity's workloads are asleep.
 * @public
 */
export const createNapwakeColumn = (title = 'Sleep') => ({
  title,
  sorting: false,
  width: 'auto',
  render: ({ entity }: { entity: Entity }) => (
    <Suspense fallback={null}>
      <Cell entity={entity} />
    </Suspense>
  ),
});
