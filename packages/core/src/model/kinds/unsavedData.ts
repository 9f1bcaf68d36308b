import { dig, listAt } from '../objects/schema';
import { DATA_STORES } from './dataStores';

/** A database or a broker in a pod, whose data goes when the pod does. */
export interface UnsavedData {
  store: string;
  /** Its image does not name the store, and its port or its folder does. */
  isGuess?: boolean;
  container: string;
  /** Without one, the data is in the container's own file system. */
  volume?: { name: string; type: string };
}

const ANY_DATABASE = { name: 'a database', paths: [] as string[] };

const BY_IMAGE = new Map(
  DATA_STORES.flatMap(store => store.images.map(image => [image, store])),
);

/** Words that end the name of an image and do not say what it runs. */
const EDITION =
  /^(server|db|database|community|enterprise|ce|ee|oss|core|ha|cluster|galera|repmgr|stack|alpine|slim|fips|local|native|classic|standalone|broker|management|linux|custom|image|dev|test|seed|seeded|v?\d+|(ubi|rhel|centos|el|pg)\d+)$/;
/** These listen on a database's port, and hold none of its data. */
const GO_BETWEEN =
  /proxy|bouncer|pgpool|pgcat|odyssey|exporter|router|mongos$|maxscale|envoy|nginx|socat|tunnel|gateway|sentinel/;

/** A hostPath is not among them, since the next pod may start on another node. */
const OUTLASTS_THE_POD = [
  'persistentVolumeClaim',
  'nfs',
  'awsElasticBlockStore',
  'gcePersistentDisk',
  'azureDisk',
  'azureFile',
  'cephfs',
  'rbd',
  'iscsi',
  'fc',
  'cinder',
  'portworxVolume',
  'vsphereVolume',
];
const GOES_WITH_THE_POD = ['emptyDir', 'ephemeral', 'hostPath'];
const NOT_FOR_DATA =
  /^\/(dev|run|var\/run)(\/|$)|backup|dump|initdb|\/(logs?|etc|conf|config|certs?|scripts|tmp)(\/|$)/i;

const isWithin = (inner: string, outer: string) =>
  `${inner}/`.startsWith(outer.replace(/\/?$/, '/'));

/** The image of a database is also used for its client. */
const CLIENT =
  /(^|\/)(psql|pg_dump|pg_isready|mysql|mysqldump|mongosh|mongodump|redis-cli|valkey-cli|sleep|tail)$/;

function storeIn(container: unknown, mounts: Mount[]) {
  if (CLIENT.test(String(dig(container, 'command', '0')))) return undefined;
  const path = String(dig(container, 'image') ?? '')
    .toLowerCase()
    .replace(/(:[^/@]*)?(@.*)?$/, '');
  const words = path.split(/[-_/]/);
  while (EDITION.test(words.at(-1) ?? '')) words.pop();
  const named = [3, 2, 1]
    .map(length => BY_IMAGE.get(words.slice(-length).join('-')))
    .find(Boolean);
  if (named) return { ...named, isGuess: undefined };
  if (GO_BETWEEN.test(words.at(-1) ?? '')) return undefined;
  const ports = listAt(container, 'ports').flatMap(port =>
    /metric|prom|http|grpc/.test(String(dig(port, 'name')))
      ? []
      : Number(dig(port, 'containerPort')),
  );
  const guessed =
    DATA_STORES.find(
      store =>
        store.ports.some(port => ports.includes(port)) ||
        mounts.some(mount =>
          store.paths.some(its => isWithin(mount.path, its)),
        ),
    ) ?? (/(^|[-_/])(db|database)$/.test(path) ? ANY_DATABASE : undefined);
  return guessed && { ...guessed, isGuess: true };
}

interface Mount {
  name: string;
  type: string;
  path: string;
}

/** Those that it can write to, the deepest first. */
function mountsOf(container: unknown, volumes: unknown[], claims: string[]) {
  return listAt(container, 'volumeMounts')
    .flatMap((mount): Mount[] => {
      const name = String(dig(mount, 'name'));
      const volume = volumes.find(one => dig(one, 'name') === name);
      // Kubernetes takes a volume with no source for an emptyDir.
      const type = claims.includes(name)
        ? 'persistentVolumeClaim'
        : (Object.keys(volume ?? {}).find(key => key !== 'name') ?? 'emptyDir');
      return !dig(mount, 'readOnly') &&
        [...OUTLASTS_THE_POD, ...GOES_WITH_THE_POD].includes(type)
        ? [{ name, type, path: String(dig(mount, 'mountPath')) }]
        : [];
    })
    .sort((a, b) => b.path.length - a.path.length);
}

/** As in `PGDATA=/mnt/pg`, `--datadir=/mnt/mysql` or `--dbpath /mnt/mongo`. */
function configuredPathOf(container: unknown): string | undefined {
  const settings = [
    ...listAt(container, 'env').map(
      variable => `${dig(variable, 'name')}=${dig(variable, 'value')}`,
    ),
    ...listAt(container, 'command'),
    ...listAt(container, 'args'),
  ];
  return /(?:PGDATA|data[-_]?dir|--dbpath)[= ](\/[^\s"']*)/i.exec(
    settings.join(' '),
  )?.[1];
}

/** The mount that its settings name, or else the likeliest. */
function dataMountOf(
  container: unknown,
  mounts: Mount[],
  usualPaths: string[],
) {
  const configured = configuredPathOf(container);
  if (configured) return mounts.find(({ path }) => isWithin(configured, path));
  const likely = mounts.filter(({ path }) => !NOT_FOR_DATA.test(path));
  return (
    likely.find(({ path }) =>
      usualPaths.some(its => isWithin(its, path) || isWithin(path, its)),
    ) ??
    likely.find(({ path }) => /^\/data\/?$/.test(path)) ??
    likely.find(({ type }) => OUTLASTS_THE_POD.includes(type)) ??
    likely[0]
  );
}

export const runsStore = (podSpec: unknown) =>
  listAt(podSpec, 'containers').some(container => storeIn(container, []));

/** `claims` are the names of a StatefulSet's volume claim templates. */
export function unsavedDataIn(
  podSpec: unknown,
  claims: string[] = [],
): UnsavedData | undefined {
  const sidecars = listAt(podSpec, 'initContainers').filter(
    container => dig(container, 'restartPolicy') === 'Always',
  );
  const found = [...listAt(podSpec, 'containers'), ...sidecars].flatMap(
    container => {
      const mounts = mountsOf(container, listAt(podSpec, 'volumes'), claims);
      const store = storeIn(container, mounts);
      if (!store) return [];
      const mount = dataMountOf(container, mounts, store.paths);
      return {
        container,
        store,
        mount,
        isSaved: OUTLASTS_THE_POD.includes(mount?.type ?? ''),
      };
    },
  );
  // A sidecar with the database's image and no volume of its own only looks after the database.
  const unsaved = found.find(
    ({ store, mount, isSaved }) =>
      !isSaved &&
      (mount ||
        !found.some(other => other.isSaved && other.store.name === store.name)),
  );
  return (
    unsaved && {
      store: unsaved.store.name,
      isGuess: unsaved.store.isGuess,
      container: String(dig(unsaved.container, 'name')),
      volume: unsaved.mount && {
        name: unsaved.mount.name,
        type: unsaved.mount.type,
      },
    }
  );
}
