import {
  ApiBlueprint,
  createFrontendPlugin,
  createRouteRef,
  PageBlueprint,
} from '@backstage/frontend-plugin-api';
import {
  CatalogFilterBlueprint,
  EntityCardBlueprint,
  EntityContentBlueprint,
} from '@backstage/plugin-catalog-react/alpha';
import NapwakeIcon from '@material-ui/icons/NightsStay';
import { napwakeApiFactory } from './data/api';
import { isNapwakeAvailable } from './data/availability';

const rootRouteRef = createRouteRef();

const api = ApiBlueprint.make({ params: define => define(napwakeApiFactory) });

const page = PageBlueprint.make({
  params: {
    path: '/napwake',
    title: 'Napwake',
    icon: <NapwakeIcon fontSize="inherit" />,
    routeRef: rootRouteRef,
    loader: () =>
      import('./page/OverviewPage').then(({ OverviewPage }) => (
        <OverviewPage />
      )),
  },
});

const tab = EntityContentBlueprint.make({
  params: {
    path: '/napwake',
    title: 'Napwake',
    filter: isNapwakeAvailable,
    loader: () =>
      import('./tab/NapwakeTab').then(({ NapwakeTab }) => <NapwakeTab />),
  },
});

const card = EntityCardBlueprint.make({
  params: {
    type: 'info',
    filter: isNapwakeAvailable,
    loader: () =>
      import('./card/NapwakeCard').then(({ NapwakeCard }) => <NapwakeCard />),
  },
});

const filter = CatalogFilterBlueprint.make({
  params: {
    loader: () =>
      import('./catalog/StatePicker').then(({ StatePicker }) => (
        <StatePicker />
      )),
  },
});

/**
 * Napwake, for the new frontend system.
 * @alpha
 */
export default createFrontendPlugin({
  pluginId: 'napwake',
  routes: { root: rootRouteRef },
  extensions: [api, page, tab, card, filter],
});
