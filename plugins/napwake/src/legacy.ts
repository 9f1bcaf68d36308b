import {
  createComponentExtension,
  createPlugin,
  createRoutableExtension,
  createRouteRef,
} from '@backstage/core-plugin-api';
import { napwakeApiFactory } from './data/api';

const rootRouteRef = createRouteRef({ id: 'napwake' });

/** @public */
export const napwakePlugin = createPlugin({
  id: 'napwake',
  apis: [napwakeApiFactory],
  routes: { root: rootRouteRef },
});

/**
 * The page with all workloads.
 * @public
 */
export const NapwakePage = napwakePlugin.provide(
  createRoutableExtension({
    name: 'NapwakePage',
    mountPoint: rootRouteRef,
    component: () =>
      import('./page/LegacyPage').then(({ LegacyPage }) => LegacyPage),
  }),
);

/**
 * For an entity's overview page.
 * @public
 */
export const EntityNapwakeCard = napwakePlugin.provide(
  createComponentExtension({
    name: 'EntityNapwakeCard',
    component: {
      lazy: () =>
        import('./card/NapwakeCard').then(({ NapwakeCard }) => NapwakeCard),
    },
  }),
);

/**
 * Goes into an `EntityLayout.Route` with the path `/napwake`, which conflict messages link to.
 * @public
 */
export const EntityNapwakeContent = napwakePlugin.provide(
  createComponentExtension({
    name: 'EntityNapwakeContent',
    component: {
      lazy: () =>
        import('./tab/NapwakeTab').then(({ NapwakeTab }) => NapwakeTab),
    },
  }),
);

/**
 * A filter for the catalog's table, by whether each entity's workloads are asleep.
 * @public
 */
export const EntityNapwakePicker = napwakePlugin.provide(
  createComponentExtension({
    name: 'EntityNapwakePicker',
    component: {
      lazy: () =>
        import('./catalog/StatePicker').then(({ StatePicker }) => StatePicker),
    },
  }),
);
