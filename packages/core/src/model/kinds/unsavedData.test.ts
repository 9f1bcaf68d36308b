import { unsavedDataIn } from './unsavedData';

const CLAIM = { persistentVolumeClaim: { claimName: 'disk' } };
const SCRATCH = { emptyDir: {} };

/** `mounts` gives each path its volume's source, and the volume is named after the path's last part. */
function podOf(image, mounts = {}, container = {}) {
  const entries = Object.entries(mounts).map(([mountPath, source]) => ({
    name: mountPath.split('/').at(-1),
    mountPath,
    source,
  }));
  return {
    containers: [{ name: 'main', image, volumeMounts: entries, ...container }],
    volumes: entries.map(({ name, source }) => ({ name, ...source })),
  };
}

it.each([
  ['postgres:16', 'PostgreSQL'],
  ['docker.io/bitnami/postgresql-repmgr:17@sha256:abc', 'PostgreSQL'],
  ['localhost:5000/shop/orders-postgres-seeded:3', 'PostgreSQL'],
  ['timescale/timescaledb-ha:pg16', 'PostgreSQL'],
  ['quay.io/sclorg/mysql-80:latest', 'MySQL'],
  ['percona/percona-server-mongodb:7', 'MongoDB'],
  ['mcr.microsoft.com/mssql/server:2022-latest', 'SQL Server'],
  ['redis/redis-stack-server', 'Redis'],
  ['confluentinc/cp-kafka:7', 'Kafka'],
  ['confluentinc/cp-server:7', 'Kafka'],
  ['container-registry.oracle.com/database/free', 'Oracle Database'],
  ['rabbitmq:4-management', 'RabbitMQ'],
  ['clickhouse/clickhouse-server', 'ClickHouse'],
  ['eclipse-mosquitto', 'an MQTT broker'],
])('%s with no volume loses the data of %s', (image, store) =>
  expect(unsavedDataIn(podOf(image))).toEqual({ store, container: 'main' }),
);

it.each([
  'example/api:1',
  'nginx',
  'memcached',
  'prometheuscommunity/postgres-exporter',
  'provectuslabs/kafka-ui',
  'mongo-express',
  'example/redis-worker',
  'postgrest/postgrest',
])('%s holds no data, even with an emptyDir for /tmp', image =>
  expect(unsavedDataIn(podOf(image, { '/tmp': SCRATCH }))).toBeUndefined(),
);

const PG = '/var/lib/postgresql/data';
const port = containerPort => ({ ports: [{ containerPort }] });

it.each([
  ['an emptyDir', podOf('postgres', { [PG]: SCRATCH }), 'data'],
  [
    'an ephemeral claim',
    podOf('postgres', { [PG]: { ephemeral: {} } }),
    'data',
  ],
  ['a hostPath', podOf('postgres', { [PG]: { hostPath: {} } }), 'data'],
  [
    'an emptyDir beside a claim',
    podOf('postgres', { '/mnt/x': CLAIM, [PG]: SCRATCH }),
    'data',
  ],
  [
    'a claim only for backups',
    podOf('postgres', { '/backups': CLAIM }),
    undefined,
  ],
  [
    'a PGDATA outside its claim',
    podOf(
      'postgres',
      { [PG]: CLAIM, '/scratch': SCRATCH },
      { env: [{ name: 'PGDATA', value: '/scratch/pg' }] },
    ),
    'scratch',
  ],
  [
    "a database's folder in an unknown image",
    podOf('example/store', { '/var/lib/mysql': SCRATCH }),
    'mysql',
  ],
  [
    "a database's port in an unknown image",
    podOf('example/store', {}, port(5432)),
    undefined,
  ],
  ['an image that is called a database', podOf('example/orders-db'), undefined],
])('%s is unsaved', (_what, pod, volume) => {
  const found = unsavedDataIn(pod);
  expect([found.container, found.volume?.name]).toEqual(['main', volume]);
});

it.each([
  ['a claim', podOf('postgres', { [PG]: CLAIM, '/dev/shm': SCRATCH })],
  ['a claim above its folder', podOf('postgres', { '/var/lib': CLAIM })],
  [
    'a claim at a folder of its own',
    podOf('redis', { '/store': CLAIM, '/opt/bitnami/redis/etc': SCRATCH }),
  ],
  [
    'a datadir on a claim',
    podOf('mysql', { '/mnt': CLAIM }, { args: ['--datadir=/mnt/db'] }),
  ],
  ["a proxy on a database's port", podOf('edoburu/pgbouncer', {}, port(5432))],
  [
    'a client that waits for a database',
    { ...podOf('example/api'), initContainers: [{ image: 'postgres' }] },
  ],
  [
    "a database's image that runs its client",
    podOf('postgres', {}, { command: ['psql'] }),
  ],
  [
    "a sidecar with the database's own image",
    (pod => ({
      ...pod,
      containers: [...pod.containers, { image: 'postgres' }],
    }))(podOf('postgres', { [PG]: CLAIM })),
  ],
])('%s loses nothing', (_what, pod) =>
  expect(unsavedDataIn(pod)).toBeUndefined(),
);

it("a StatefulSet's claim template is a persistent volume", () => {
  const pod = { ...podOf('postgres', { [PG]: {} }), volumes: [] };
  expect([
    unsavedDataIn(pod, ['data']),
    unsavedDataIn(pod, ['other'])?.store,
  ]).toEqual([undefined, 'PostgreSQL']);
});

it('a database that runs as a sidecar counts', () =>
  expect(
    unsavedDataIn({
      ...podOf('example/api'),
      initContainers: [
        { name: 'cache', image: 'valkey/valkey', restartPolicy: 'Always' },
      ],
    }),
  ).toMatchObject({ container: 'cache' }));
