import {
  discoveryApiRef,
  fetchApiRef,
  useApi,
  useApiHolder,
} from '@backstage/core-plugin-api';
import { ResponseError } from '@backstage/errors';
import { useMemo } from 'react';
import { NapwakeApi, napwakeApiRef } from './api';
import { createClient } from './client';

/** A legacy app does not find the plugin's API when its extensions are inside the app's own components. */
export function useClient(): NapwakeApi {
  const provided = useApiHolder().get(napwakeApiRef);
  const discoveryApi = useApi(discoveryApiRef);
  const fetchApi = useApi(fetchApiRef);
  return useMemo(
    () => provided ?? createClient({ discoveryApi, fetchApi }),
    [provided, discoveryApi, fetchApi],
  );
}

export const isForbidden = (error: Error) =>
  error instanceof ResponseError && error.statusCode === 403;

/** The backend's own sentence, where there is one. */
export const messageOf = (error: Error) =>
  error instanceof ResponseError ? error.body.error.message : error.message;
