import { getCompoundEntityRef } from '@backstage/catalog-model';
import { useEntity } from '@backstage/plugin-catalog-react';
import { NapwakeClient } from '@napwake/backstage-plugin-napwake-common';
import { useCallback, useMemo } from 'react';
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
      useCallback(
        (client: NapwakeClient) => client.getEntity(entity),
        [entity],
      ),
    ),
  };
}
