import { getCompoundEntityRef } from '@backstage/catalog-model';
import { useEntity } from '@backstage/plugin-catalog-react';
import { useCallback, useMemo } from 'react';
import { NapwakeApi } from './api';
import { useLive } from './useLive';

export function useEntityView() {
  const { kind, namespace, name } = getCompoundEntityRef(useEntity().entity);
  const entity = useMemo(
    () => ({ kind, namespace, name }),
    [kind, namespace, name],
  );
  return {
    entity,
    live: useLive(
      useCallback((client: NapwakeApi) => client.getEntity(entity), [entity]),
    ),
  };
}
