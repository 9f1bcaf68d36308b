import { load } from 'js-yaml';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import {
  isPartOf,
  nested,
  originalsOf,
  parseDefinition,
  pathAt,
  readWorkload,
  say,
  taughtKind,
  unreadSource,
  withParts,
  withWork,
  workSourcesOf,
} from '../../model';
import { nextWakeStage } from '../ways/wake';
import {
  maintenanceKeepsAwake,
  maintenanceWakes,
  obstacleOfOperator,
} from './operator';

const folder = path.join(__dirname, '../../../../../deploy/kinds');
const shipped = readdirSync(folder).flatMap(
  file => load(readFileSync(path.join(folder, file), 'utf8')) as any[],
);
const XTRADB = 'PerconaXtraDBCluster';
const MYSQL = 'PerconaServerMySQL';
const MONGO = 'PerconaServerMongoDB';
const PG = 'PerconaPGCluster';
const PAUSED_AT = '2026-03-01T20:00:00Z';
const at = time => Date.parse(`2026-03-02T${time}:00Z`);
const clock = time => new Date(time).toISOString().slice(11, 16);
const metadata = { name: 'db', namespace: 'staging' };

/** A resource of a shipped kind, with its operator's other objects by their plurals. */
function resource(kind, object = {}, others = {}, forbidden = []) {
  const definition = (
    parseDefinition(shipped.find(one => one.kind === kind)) as any
  ).value;
  const sources = workSourcesOf(definition);
  const own = readWorkload(taughtKind(definition), { metadata, ...object });
  return withWork(own, {
    objects: sources.flatMap(({ plural, read }) =>
      [others[plural] ?? []].flat().map(read),
    ),
    unread: sources
      .filter(({ plural }) => forbidden.includes(plural as never))
      .map(source => unreadSource(source, 'forbidden', true)),
  });
}

const asleep = (workload, sleeps = true) => ({
  ...workload,
  replicas: Number(!sleeps),
});
const about = (
  pointer,
  status,
  time = '2026-03-01T21:00:00Z',
  name = 'db',
) => ({
  metadata: { name: 'job', namespace: 'staging', creationTimestamp: time },
  ...(nested(pathAt(pointer), name) as object),
  status,
});
const stageOf = workload =>
  nextWakeStage({
    workload: asleep(workload),
    status: { pause: { previousReplicas: 1, pausedAt: PAUSED_AT } },
    autoscalers: { canSeeKeda: true },
  });
const obstacleOf = workload => obstacleOfOperator({ workload } as any)?.reason;
const wakeOf = (workload, time = '12:00', reason = 'idle') =>
  maintenanceWakes({ workload, now: at(time) } as any, {
    pausedAt: PAUSED_AT,
    reason: reason as any,
  });
const rulingsOf = (workload, time = '00:10'): any[] =>
  maintenanceKeepsAwake({ workload, now: at(time) } as any);
const condition = (type, status, reason) => ({
  conditions: [{ type, status, reason }],
});

it.each(shipped)('the definition of $kind is read whole', definition => {
  expect(parseDefinition(definition)).toEqual({ ok: true, value: definition });
});

describe.each([
  [
    XTRADB,
    'perconaxtradbclusterrestores',
    '/spec/pxcCluster',
    { state: 'Restoring' },
    { state: 'Succeeded' },
    { state: 'Failed' },
  ],
  [
    MYSQL,
    'perconaservermysqlrestores',
    '/spec/clusterName',
    { state: 'Running' },
    { state: 'Succeeded' },
    { state: 'Failed' },
  ],
  [
    PG,
    'perconapgupgrades',
    '/spec/postgresClusterName',
    condition('Progressing', 'False', 'PGClusterNotShutdown'),
    condition('Succeeded', 'True', 'PGUpgradeSucceeded'),
    condition('Succeeded', 'False', 'PGUpgradeFailed'),
  ],
])(
  'the switch of a %s, which %s use',
  (kind, plural, name, running, done, failed) => {
    const withOnes = (...objects) => resource(kind, {}, { [plural]: objects });

    it.each([[running], [undefined]])(
      'is left alone by a pause and a wake at %j',
      status => {
        const db = withOnes(about(name, status));
        expect(obstacleOf(db)).toBe('OperationUnderWay');
        expect(stageOf(db)).toMatchObject({
          name: 'switch-in-use',
          writes: [],
        });
        expect(wakeOf(asleep(db))).toBeUndefined();
      },
    );

    it("is free after a success, and during another database's work", () => {
      const db = withOnes(
        about(name, done),
        about(name, running, undefined, 'other'),
      );
      expect([obstacleOf(db), stageOf(db).name]).toEqual([undefined, 'up']);
    });

    it('stays after a failure during the pause, until a later attempt succeeds', () => {
      const failure = about(name, failed);
      expect(say((stageOf(withOnes(failure)) as any).why, 0)).toContain(
        'may have left its data incomplete',
      );
      expect(
        stageOf(withOnes(failure, about(name, done, '2026-03-01T22:00:00Z')))
          .name,
      ).toBe('up');
      expect(
        stageOf(withOnes(about(name, failed, '2026-02-01T00:00:00Z'))).name,
      ).toBe('up');
    });

    it('is left alone while they cannot be read', () => {
      const db = resource(kind, {}, {}, [plural] as never);
      expect([obstacleOf(db), stageOf(db).name]).toEqual([
        'OperationsUnreadable',
        'switch-in-use',
      ]);
    });

    it('may be turned on by the operator, which is a wake for its work', () => {
      for (const status of [running, done])
        expect(wakeOf(withOnes(about(name, status)))?.reason).toBe(
          'maintenance',
        );
    });
  },
);

describe.each([
  [
    'Cluster',
    'backups',
    '/spec/cluster/name',
    { phase: 'running' },
    { phase: 'completed' },
  ],
  [
    XTRADB,
    'perconaxtradbclusterbackups',
    '/spec/pxcCluster',
    { state: 'Suspended' },
    { state: 'Failed' },
  ],
  [
    MYSQL,
    'perconaservermysqlbackups',
    '/spec/clusterName',
    { state: 'Starting' },
    { state: 'Error' },
  ],
  [
    MONGO,
    'perconaservermongodbbackups',
    '/spec/clusterName',
    { state: 'waiting' },
    { state: 'ready' },
  ],
  [
    MONGO,
    'perconaservermongodbrestores',
    '/spec/clusterName',
    { state: 'requested' },
    { state: 'rejected' },
  ],
  [
    PG,
    'perconapgbackups',
    '/spec/pgCluster',
    undefined,
    { state: 'Succeeded' },
  ],
  [
    PG,
    'perconapgrestores',
    '/spec/pgCluster',
    { state: 'Running' },
    { state: 'Failed' },
  ],
])('a %s, which must run for %s', (kind, plural, name, running, done) => {
  const withOne = status =>
    resource(kind, {}, { [plural]: about(name, status) });

  it('is woken for one, and is not paused until it ends', () => {
    const [during, after] = [withOne(running), withOne(done)];
    expect([
      obstacleOf(during),
      wakeOf(asleep(during))?.reason,
      stageOf(during).name,
    ]).toEqual(['OperationUnderWay', 'maintenance', 'up']);
    expect([obstacleOf(after), wakeOf(asleep(after))]).toEqual([
      undefined,
      undefined,
    ]);
  });

  it("is paused by no rule while they cannot be read, and only a person's pause lasts", () => {
    const db = resource(kind, {}, {}, [plural] as never);
    expect(say(rulingsOf(db)[0].why, 0)).toContain(`cannot read ${plural}.`);
    expect([
      obstacleOf(db),
      wakeOf(asleep(db))?.reason,
      wakeOf(asleep(db), '12:00', 'request'),
    ]).toEqual([undefined, 'settings', undefined]);
  });
});

it.each([
  ['Cluster', { phase: 'Upgrading Postgres major version' }],
  ['Cluster', { phase: 'Setting up primary' }],
  ['postgresql', { PostgresClusterStatus: 'Updating' }],
])(
  'a %s that reports %j is not paused, and is not woken by that',
  (kind, status) => {
    const db = resource(kind, { status });
    expect([obstacleOf(db), wakeOf(asleep(db))]).toEqual([
      'OperationUnderWay',
      undefined,
    ]);
  },
);

const scheduled = (spec, status?) => ({
  scheduledbackups: {
    metadata,
    spec: { cluster: { name: 'db' }, ...spec },
    status,
  },
});
const NIGHTLY = { schedule: '0 2 * * *' };
const logicalBackup = {
  metadata: {
    name: 'logical-backup-db',
    namespace: 'staging',
    labels: { application: 'spilo-logical-backup', 'cluster-name': 'db' },
  },
  spec: { ...NIGHTLY, jobTemplate: { spec: { template: {} } } },
};

describe('a scheduled backup', () => {
  it.each([
    ['Cluster', {}, scheduled({ schedule: '0 0 2 * * *' })],
    [
      'Cluster',
      {},
      scheduled(
        { schedule: '@every 24h' },
        { nextScheduleTime: '2026-03-02T02:00:00Z' },
      ),
    ],
    [
      XTRADB,
      { backup: { schedule: [{ schedule: '0 0 * * 6' }, NIGHTLY] } },
      {},
    ],
    [MYSQL, { backup: { enabled: true, schedule: [NIGHTLY] } }, {}],
    [
      MONGO,
      {
        backup: {
          enabled: true,
          tasks: [{ schedule: '0 1 * * *' }, { ...NIGHTLY, enabled: true }],
        },
      },
      {},
    ],
    [
      PG,
      {
        backups: {
          pgbackrest: {
            repos: [{}, { schedules: { incremental: '0 2 * * *' } }],
          },
        },
      },
      {},
    ],
    [PG, { backups: { volumeSnapshots: NIGHTLY } }, {}],
    [
      'postgresql',
      { enableLogicalBackup: true, logicalBackupSchedule: '0 2 * * *' },
      {},
    ],
    ['postgresql', {}, { cronjobs: logicalBackup }],
  ])(
    'at 02:00 wakes a %s at 01:45, and keeps it awake: %j %j',
    (kind, spec, others) => {
      const db = resource(kind, { spec }, others);
      const [{ start, end }] = rulingsOf(db);
      expect([start, wakeOf(asleep(db), '00:10')?.at, end].map(clock)).toEqual([
        '01:40',
        '01:45',
        '02:05',
      ]);
    },
  );

  it.each([
    ['Cluster', {}, scheduled({ schedule: '0 0 2 * * *', suspend: true })],
    [MYSQL, { backup: { enabled: false, schedule: [NIGHTLY] } }, {}],
    [
      MONGO,
      { backup: { enabled: false, tasks: [{ ...NIGHTLY, enabled: true }] } },
      {},
    ],
    ['postgresql', { logicalBackupSchedule: '0 2 * * *' }, {}],
  ])('that is turned off does not wake a %s', (kind, spec, others) => {
    const db = resource(kind, { spec }, others);
    expect([rulingsOf(db), wakeOf(asleep(db))]).toEqual([[], undefined]);
  });

  it("of Zalando's operator is at 00:30 by default, and its CronJob is a part that stays on", () => {
    const db = resource('postgresql', { spec: { enableLogicalBackup: true } });
    expect(clock(wakeOf(asleep(db), '00:00')?.at)).toBe('00:15');
    expect(isPartOf(readWorkload('CronJob', logicalBackup), db)).toBe(true);
    const running = { ...logicalBackup, status: { active: [{ name: 'job' }] } };
    expect(obstacleOf(resource('postgresql', {}, { cronjobs: running }))).toBe(
      'OperationUnderWay',
    );
  });

  it.each([
    ['*/10 * * * *', 'too closely'],
    ['@every 6h', 'cannot tell when the backup schedule "@every 6h" runs'],
  ])('on %s keeps it awake, and says why', (schedule, words) => {
    const db = resource(XTRADB, {
      spec: { backup: { schedule: [{ schedule }] } },
    });
    expect(say(rulingsOf(db)[0].why, 0)).toContain(words);
  });
});

const member = (labels, claims = false) =>
  readWorkload('StatefulSet', {
    metadata,
    spec: {
      selector: { matchLabels: labels },
      template: { metadata: { labels } },
      volumeClaimTemplates: claims ? [{}] : [],
    },
  });

it.each([
  [XTRADB, 'pxc', ['haproxy', 'proxysql']],
  [MONGO, 'cfg', ['mongos', 'arbiter']],
  [MYSQL, 'database', ['proxy', 'orchestrator', 'pitr']],
])('of a %s, only members such as %s need a volume', (kind, data, others) => {
  const component = name => ({ 'app.kubernetes.io/component': name });
  const lacksVolumes = claims =>
    withParts(resource(kind), [
      member(component(data), claims),
      ...others.map(name => member(component(name))),
    ]).claimsNoVolumes;
  expect([lacksVolumes(true), lacksVolumes(false)]).toEqual([false, true]);
});

it.each([
  ['postgresql', { PostgresClusterStatus: 'UpdateFailed' }, 1],
  [XTRADB, { state: 'error' }, 1],
  [XTRADB, { state: 'initializing' }, 0],
  ['Cluster', { phase: 'Cluster upgrade delayed' }, 1],
  ['Cluster', { phase: 'Failing over' }, 0],
])(
  'a %s that reports %j has at most %i ready, as its pods decide',
  (kind, status, ready) => {
    expect(resource(kind, { status }).readyReplicas).toBe(ready);
  },
);

it.each([
  [
    'web-primary',
    { ownerReferences: [{ kind: 'Canary', name: 'web', controller: true }] },
    {},
    'web',
  ],
  ['web-okteto', { labels: { 'dev.okteto.com/clone': 'uid' } }, {}, 'web'],
  ['web-devspace', {}, { 'devspace.sh/replaced': 'true' }, 'web'],
  ['postgres-primary', {}, {}, undefined],
])(
  '%s with %j and pods with %j serves in place of %s',
  (name, marks, labels, original) => {
    const copy = readWorkload('Deployment', {
      metadata: { name, ...marks },
      spec: { selector: {}, template: { metadata: { labels } } },
    });
    expect(originalsOf(copy)[0]?.name).toBe(original);
  },
);

it.each([
  [{ operations: [{ type: 'backup' }] }, 'would never end'],
  [
    { operations: [{ type: 'backup', until: [{ values: ['done'] }] }] },
    'either a pointer or a condition',
  ],
  [{ backups: [{ schedule: '.spec.schedule' }] }, 'JSON pointer'],
])('a definition with %j is refused', (more, words) => {
  expect(parseDefinition({ ...shipped[0], ...more })).toMatchObject({
    problem: expect.stringContaining(words),
  });
});
