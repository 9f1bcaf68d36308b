import {
  createServiceFactory,
  createServiceRef,
} from '@backstage/backend-plugin-api';

export interface Clock {
  now(): number;
}

/** A service, so that tests can move the time that decisions see. */
export const clockServiceRef = createServiceRef<Clock>({
  id: 'napwake.clock',
  defaultFactory: async service =>
    createServiceFactory({
      service,
      deps: {},
      factory: () => ({ now: Date.now }),
    }),
});
