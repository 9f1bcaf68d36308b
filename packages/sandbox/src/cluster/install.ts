import path from 'node:path';
import { ControlPlane } from './controlPlane';
import { untilEstablished } from './standInKinds';

// eslint-disable-next-line no-restricted-syntax -- this package only ever runs from the checkout
export const PACKAGE_FOLDER = path.resolve(__dirname, '../..');

/** A token that lasts as long as any sandbox will. */
export async function tokenFor(
  plane: ControlPlane,
  namespace: string,
  serviceAccount: string,
): Promise<string> {
  const route = `/api/v1/namespaces/${namespace}/serviceaccounts/${serviceAccount}/token`;
  const { status } = await plane.api.send<{ status: { token: string } }>(
    'POST',
    route,
    { spec: { expirationSeconds: 365 * 86_400 } },
  );
  return status.token;
}

/** Installs what users install, and returns the token of Napwake's own service account. */
export async function installNapwake(
  plane: ControlPlane,
  values: object = {},
): Promise<string> {
  const chart = path.join(PACKAGE_FOLDER, '../../deploy');
  await plane.helm(
    [
      'upgrade',
      '--install',
      'napwake',
      chart,
      '-n',
      'napwake-system',
      '--create-namespace',
      '--reset-values',
      '-f',
      '-',
    ],
    JSON.stringify(values),
  );
  await untilEstablished(plane);
  return tokenFor(plane, 'napwake-system', 'napwake');
}
