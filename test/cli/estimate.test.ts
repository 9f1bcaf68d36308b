import { parse } from 'csv-parse/sync';
import { load } from 'js-yaml';
import { napwake } from '../harness/cli';

const FILE = `workload,start,end,who,cpu,memory
api,2030-01-07T09:00:00Z,2030-01-07T10:00:00Z,developers,2,4Gi
api,2030-01-07T10:30:00Z,2030-01-07T11:00:00Z,developers,2,4Gi
api,2030-01-07T20:00:00Z,2030-01-07T20:00:00Z,nightly tests,2,4Gi
`;
const DAY = '--from 2030-01-07 --to 2030-01-07';
const estimate = (args, input = FILE) =>
  napwake(`estimate --activity - ${args}`.trim(), input);
const at = time => `2030-01-07T${time}:00Z`;

it('gives the day that was worked out by hand', async () => {
  const result = (
    await estimate(
      `${DAY} --price cpu=0.1 --price memory=0.01 --currency eur -o json`,
    )
  ).json();
  expect(result.workloads).toMatchObject([
    {
      name: 'api',
      coldStarts: 2,
      hoursAsleep: 19,
      money: 4.56,
      waited: [
        { who: 'developers', coldStarts: 1 },
        { who: 'nightly tests', coldStarts: 1 },
      ],
      asleep: [
        { from: at('01:00'), until: at('09:00') },
        { from: at('12:00'), until: at('20:00') },
        { from: at('21:00'), until: '2030-01-08T00:00:00Z' },
      ],
    },
  ]);
  expect(result.prices).toMatchObject({ currency: 'EUR', areAssumed: false });
  // With half an hour, the use at 10:30 comes just in time.
  expect(
    result.comparison.map(one => [
      one.idleAfter,
      one.hoursAsleep,
      one.coldStarts,
    ]),
  ).toEqual([
    ['30m', 20.5, 2],
    ['1h', 19, 2],
    ['2h', 16, 2],
    ['4h', 10, 2],
    ['auto', 19, 2],
  ]);
  expect(load(result.recommendation.yaml).metadata).toEqual({
    labels: { 'napwake.dev/managed': 'true' },
    annotations: {
      'napwake.dev/dry-run': 'true',
      'napwake.dev/idle-after': '30m',
    },
  });
});

it.each([
  [['idle-after=never'], 0, 0],
  [['napwake.dev/Idle-After = 2 hours'], 16, 2],
  [['awake-hours=Mon-Fri 08:00-19:00 UTC'], 11, 1],
  [['awake-hours=Mon-Fri 08:00-19:00 UTC', 'days-off=2030-01-07'], 19, 2],
])(
  '--set %j sleeps %i hours, with %i cold starts',
  async (settings, hoursAsleep, coldStarts) => {
    const args = [
      ...`estimate --activity - ${DAY} -o json`.split(' '),
      ...settings.flatMap(one => ['--set', one]),
    ];
    expect((await napwake(args, FILE)).json().total).toMatchObject({
      hoursAsleep,
      coldStarts,
    });
  },
);

it.each([
  ['CRLF and a byte order mark', `\ufeff${FILE.replaceAll('\n', '\r\n')}`],
  ['semicolons, announced', `sep=;\n${FILE.replaceAll(',', ';')}`],
  [
    'tabs in UTF-16',
    Buffer.from(`\ufeff${FILE.replaceAll(',', '\t')}`, 'utf16le'),
  ],
  [
    'a title above the header',
    `Use, by service\n\n${FILE.replaceAll(',', ';')}`,
  ],
  ['quotes and padding', FILE.replace(/[^,\n]+/g, ' "$&" ')],
  [
    'other letter case',
    FILE.replace('workload,start', 'Workload,START').replace(
      /\napi(?=.*nightly)/,
      '\nAPI',
    ),
  ],
  ['empty rows and cells', `\n${FILE.replaceAll('\n', ',,\n,,,\n')}`],
  [
    'rows out of order, and one twice',
    [0, 3, 1, 2, 1].map(line => FILE.split('\n')[line]).join('\n'),
  ],
  [
    'other spellings of a time',
    FILE.replace('2030-01-07T09:00:00Z', '2030-01-07 10:00 +01:00'),
  ],
])('%s make no difference', async (_name, input) => {
  expect((await estimate('-o json', input)).stdout).toBe(
    (await estimate('-o json')).stdout,
  );
});

it('reads times without an offset in --time-zone', async () => {
  const { asleep } = (
    await estimate(
      '--time-zone Europe/Berlin -o json',
      FILE.replaceAll('Z,', ','),
    )
  ).json().workloads[0];
  expect(asleep).toEqual([{ from: at('11:00'), until: at('19:00') }]);
});

it.each([
  [
    '',
    FILE.replace('10:30:00Z', '10:30:00'),
    /line 3: The start is .*--time-zone/,
  ],
  ['', FILE.replace('01-07T11', '02-30T11'), /line 3: The end is/],
  ['', FILE.replace('T11:00', 'T10:00'), /line 3: It ends before it starts/],
  ['', `${FILE},${at('09:00')},${at('09:00')}`, /line 5: It names no workload/],
  ['', FILE.replace('4Gi', 'much'), /line 2: The memory is "much"/],
  ['', FILE.replace('4Gi', '4,5Gi'), /line 2: It has more cells/],
  ['', FILE.replace('nightly', '"nightly'), /line \d: Quote Not Closed/],
  [
    '',
    FILE.replace('workload', 'service'),
    /line 1: A row at the top must name/,
  ],
  ['', 'workload,start,end\n', /no rows of usage/],
  ['', FILE.replace('2030', '1030'), /three years/],
  ['--from 2031-01-01', FILE, /which is an empty period/],
  ['--to tomorrow', FILE, /--to: Use a month/],
  ['--set idle-afterr=1h', FILE, /Did you mean/],
  ['--set idle-after=5', FILE, /ambiguous/],
  ['--price cpu=-1', FILE, /Use a number/],
  ['--currency EUR', FILE, /needs --price/],
  ['--preset traefik', FILE, /need --prometheus/],
])('refuses %# with its cause', async (args, input, message) => {
  expect(await estimate(args, input)).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

it('does not make up money', async () => {
  const { stdout } = await estimate('', FILE.replace('cpu,memory', 'a,b'));
  expect(stdout).toMatch(/Total +8 +unknown +1\n/);
  expect((await estimate('')).stdout).toContain('assumed prices');
});

it('a name stays text in the CSV and on the page, which loads nothing', async () => {
  const input = FILE.replaceAll('api', '=<script>alert(1)</script>');
  expect(
    parse((await estimate('-o csv', input)).stdout, { columns: true }),
  ).toMatchObject([
    { name: "'=<script>alert(1)</script>", hoursAsleep: '8', coldStarts: '1' },
  ]);
  const page = (await estimate('-o html', input)).stdout;
  expect(page).toContain('=&lt;script&gt;');
  expect(page).not.toMatch(/<script|src=|href=|url\(/);
});

it('no other command takes its formats', async () => {
  expect(await napwake('scan -o html')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('json, yaml'),
  });
});
