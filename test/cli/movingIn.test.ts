import { listOf, napwake } from '../harness/cli';
import { manifest } from '../harness/workloads';

async function movesOf(options, ...others) {
  const workload = manifest({ name: 'api', namespace: 'shop', ...options });
  const scan = await napwake(
    'scan -f - -o json',
    JSON.stringify(listOf([workload, ...others])),
  );
  return scan.json().workloads[0].otherScalers;
}
const downscaler = marks =>
  Object.fromEntries(
    Object.entries(marks).map(([key, value]) => [`downscaler/${key}`, value]),
  );
const timetable = hours => ({
  'napwake.dev/awake-hours': hours,
  'napwake.dev/off-hours': 'sleep',
});
const sleepInfo = (spec, namespace = 'shop') => ({
  apiVersion: 'kube-green.com/v1alpha1',
  kind: 'SleepInfo',
  metadata: { name: 'nights', namespace },
  spec: { weekdays: '1-5', sleepAt: '20:00', wakeUpAt: '08:00', ...spec },
});

describe('kube-downscaler', () => {
  it.each([
    [
      { uptime: 'mon-fri 07:30-20:30 Europe/Berlin' },
      timetable('Mon-Fri 07:30-20:30 Europe/Berlin'),
    ],
    [
      { downtime: 'Sat-Sun 00:00-24:00 UTC,Fri-Fri 20:00-24:00 UTC' },
      timetable('Mon-Thu 00:00-24:00, Fri 00:00-20:00 UTC'),
    ],
    [
      {
        uptime: 'Mon-Fri 08:00-18:00 UTC',
        downtime: 'Wed-Wed 00:00-24:00 UTC',
      },
      timetable('Mon-Tue,Thu-Fri 08:00-18:00 UTC'),
    ],
    [
      { uptime: 'Mon-Fri 07:00-19:00 CET' },
      timetable('Mon-Fri 07:00-19:00 Europe/Berlin'),
    ],
    [{ uptime: ' Always ' }, { 'napwake.dev/idle-after': 'never' }],
    [
      { uptime: 'never', 'force-uptime': 'True' },
      { 'napwake.dev/idle-after': 'never' },
    ],
    [
      { 'exclude-until': '2030-04-05 08:00' },
      { 'napwake.dev/active-until': '2030-04-05T08:00:00Z' },
    ],
  ])('%j means %j', async (marks, annotations) =>
    expect(
      (await movesOf({ annotations: downscaler(marks) }))[0].annotations,
    ).toEqual(annotations),
  );

  it.each([
    [{ uptime: 'Mon-Fri 08:00-18:00 PST' }, 'cannot be carried over'],
    [
      { uptime: '2030-01-01T00:00:00+00:00-2030-02-01T00:00:00+00:00' },
      'has dates',
    ],
    [{ uptime: 'Mon-Fri 22:00-06:00 UTC' }, 'passes midnight'],
    [
      { uptime: 'Mon-Mon 08:00-09:00 UTC,Tue-Tue 08:00-09:00 Asia/Tokyo' },
      'UTC and Asia/Tokyo',
    ],
    [{ uptime: 'always', 'downtime-replicas': '1' }, 'pauses to zero'],
    [
      { 'upscale-period': 'Mon-Fri 08:00-09:00 UTC' },
      'upscale-period has no equivalent',
    ],
    [{ 'original-replicas': '3' }, "the downscaler's own flags"],
    [{ 'exclude-until': 'soon' }, 'is not a valid time'],
  ])('%j differs: %s', async (marks, text) =>
    expect(
      (await movesOf({ annotations: downscaler(marks) }))[0].differences,
    ).toContainEqual(expect.stringContaining(text)),
  );

  it("a Namespace's annotations count, unless the workload is excluded", async () => {
    const annotations = downscaler({ uptime: 'Mon-Fri 08:00-18:00 UTC' });
    const namespace = {
      apiVersion: 'v1',
      kind: 'Namespace',
      metadata: { name: 'shop', annotations },
    };
    expect(await movesOf({}, namespace)).toMatchObject([
      { through: expect.stringContaining('its Namespace') },
    ]);
    expect(
      await movesOf(
        { annotations: downscaler({ exclude: 'true' }) },
        namespace,
      ),
    ).toEqual([]);
  });
});

describe('kube-green', () => {
  it.each([
    [{}, timetable('Mon-Fri 08:00-20:00 UTC')],
    [
      { weekdays: '*', timeZone: 'Europe/Rome' },
      timetable('Mon-Sun 08:00-20:00 Europe/Rome'),
    ],
    [{ weekdays: 'SUN,2' }, timetable('Tue,Sun 08:00-20:00 UTC')],
    // Woken on Friday morning, it meets no sleep until Monday.
    [
      { sleepAt: '02:00' },
      timetable(
        'Mon-Fri 00:00-02:00, Mon-Fri 08:00-24:00, Sat-Sun 00:00-24:00 UTC',
      ),
    ],
    [{ wakeUpAt: undefined }, {}],
    [{ sleepAt: '*:*' }, {}],
    [{ weekdays: '*/2' }, {}],
  ])('%j means %j', async (spec, annotations) => {
    const [move] = await movesOf({}, sleepInfo(spec));
    expect(move.annotations).toEqual(annotations);
    expect(move.differences).toHaveLength(1);
  });

  it.each([
    [{}, { kind: 'CronJob' }, 0],
    [{ suspendCronJobs: true }, { kind: 'CronJob' }, 1],
    [{ suspendDeployments: false }, {}, 0],
    [{ patches: [{ target: { kind: 'Rollout' } }] }, { kind: 'Rollout' }, 1],
    [{ excludeRef: [{ kind: 'Deployment', name: 'api' }] }, {}, 0],
    [{ excludeRef: [{ kind: 'StatefulSet', name: 'api' }] }, {}, 1],
    [
      { excludeRef: [{ matchLabels: { tier: 'web' } }] },
      { labels: { tier: 'web' } },
      0,
    ],
    [{ includeRef: [{ matchLabels: { tier: 'web' } }] }, {}, 0],
    [{}, { namespace: 'other' }, 0],
  ])(
    'with %j, a workload with %j has %d other scalers',
    async (spec, options, count) =>
      expect(await movesOf(options, sleepInfo(spec))).toHaveLength(count),
  );
});
