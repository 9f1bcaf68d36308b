import { discoveryApiRef, fetchApiRef } from '@backstage/core-plugin-api';
import {
  mockApis,
  renderInTestApp,
  TestApiProvider,
} from '@backstage/test-utils';
import { configure, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { Route, Routes, useLocation } from 'react-router-dom';
import { napwakeApiRef } from './data/api';
import { LegacyPage } from './page/LegacyPage';

configure({ asyncUtilTimeout: 20_000 });

const Path = () => <output>{useLocation().pathname}</output>;

// The browser tests go through the new frontend system, which draws the tabs itself.
it('the legacy page finds its views below any path', async () => {
  const api = {
    getEmergencyStop: async () => ({ on: false, clusters: [] }),
    getEnvironment: jest.fn(() => new Promise(() => {})),
    listClusters: async () => ({ clusters: [] }),
  };
  await renderInTestApp(
    <TestApiProvider
      apis={[
        [napwakeApiRef, api],
        [discoveryApiRef, mockApis.discovery()],
        [fetchApiRef, {}],
      ]}
    >
      <Routes>
        <Route path="/tools/sleep/*" element={<LegacyPage />} />
      </Routes>
      <Path />
    </TestApiProvider>,
    { routeEntries: ['/tools/sleep/environments/eu%20west/shop'] },
  );
  expect(await screen.findByText('All environments')).toHaveAttribute(
    'href',
    '/tools/sleep/environments',
  );
  expect(api.getEnvironment).toHaveBeenCalledWith({
    cluster: 'eu west',
    namespace: 'shop',
  });
  await userEvent.click(screen.getByRole('tab', { name: 'Clusters' }));
  expect(await screen.findByText('Add a cluster')).toBeVisible();
  expect(screen.getByText('/tools/sleep/clusters')).toBeVisible();
}, 60_000);
