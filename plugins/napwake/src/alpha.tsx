import {
  ApiBlueprint,
  createFrontendPlugin,
  createRouteRef,
  PageBlueprint,
  SubPageBlueprint,
} from '@backstage/frontend-plugin-api';
import {
  CatalogFilterBlueprint,
  EntityCardBlueprint,
  EntityContentBlueprint,
} from '@backstage/plugin-catalog-react/alpha';
import NapwakeIcon from '@material-ui/icons/NightsStay';
import { napwakeApiFactory } from './data/api';
import { isNapwakeAvailable } from './data/availability';
import { VIEW_TITLES, ViewId } from './text/viewTitles';

const rootRouteRef = createRouteRef();
const icon = <NapwakeIcon fontSize="inherit" />;

const api = ApiBlueprint.make({ params: define => define(napwakeApiFactory) });

const page = PageBlueprint.make({
  params: { path: '/napwake', title: 'Napwake', icon, routeRef: rootRouteRef },
});

function subPage<Id extends ViewId>(id: Id) {
  const routeRef = createRouteRef();
  return SubPageBlueprint.make({
    name: id,
    params: {
      path: id,
      title: VIEW_TITLES[id],
      routeRef,
      loader: () =>
        import('./page/SubPage').then(({ SubPage }) => (
          <SubPage id={id} routeRef={routeRef} />
        )),
    },
  });
}

const tab = EntityContentBlueprint.make({
  params: {
    path: '/napwake',
    title: 'Napwake',
    group: 'deployment',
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
  title: 'Napwake',
  icon,
  info: { packageJson: () => import('../package.json') },
  routes: { root: rootRouteRef },
  extensions: [
    api,
    page,
    subPage('workloads'),
    subPage('environments'),
    subPage('fixes'),
    subPage('savings'),
    subPage('policies'),
    subPage('clusters'),
    tab,
    card,
    filter,
  ],
});
