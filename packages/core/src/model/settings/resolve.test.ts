import * as names from '../objects/names';
import { SETTINGS } from './definitions';
import { layerOf, resolveSettings } from './resolve';

const on = (kind, settings) =>
  layerOf(
    { kind },
    {
      annotations: Object.fromEntries(
        Object.entries(settings).map(([key, value]) => [
          `napwake.dev/${key}`,
          value,
        ]),
      ),
    },
  );

it('the first source that has a setting wins, and is named', () => {
  const { values, shown } = resolveSettings([
    on('workload', { 'dry-run': 'false' }),
    on('entity', { 'dry-run': 'true', 'idle-after': '2h' }),
  ]);
  expect(values).toMatchObject({ 'dry-run': false, 'idle-after': 7_200_000 });
  expect(shown.slice(0, 2)).toEqual([
    { name: 'dry-run', value: 'false', source: { kind: 'workload' } },
    { name: 'idle-after', value: '2h', source: { kind: 'entity' } },
  ]);
});

it('no mark that Napwake leaves beside the settings is taken for a misspelt one', () => {
  const marks = Object.values(names)
    .filter(name => /^napwake\.dev\/[a-z-]+$/.test(`${name}`))
    .filter(name => name !== names.IGNORE_PORTS)
    .concat(`${names.REQUESTS_PREFIX}wake.a1`);
  const annotations = Object.fromEntries(marks.map(mark => [mark, 'x']));
  const { values } = layerOf({ kind: 'workload' }, { annotations });
  expect(Object.keys(values).filter(key => !(key in SETTINGS))).toEqual([]);
});

it.each([
  ...['exclude', 'Skip', 'disabled', 'no-sleep', 'keep_awake', 'ignor'].map(
    key => [key, 'Did you mean napwake.dev/ignore?'],
  ),
  ['protect', 'Did you mean napwake.dev/protected?'],
  ['enabled', 'Did you mean napwake.dev/managed?'],
  ['ignore-ports', 'Put it on the Service.'],
  ['colour', 'Correct or remove it.'],
])('the key %s stops automatic pauses. %s', (key, advice) => {
  expect(resolveSettings([on('Namespace', { [key]: 'true' })])).toMatchObject({
    inDoubt: true,
    problems: [
      `napwake.dev/${key} on the Namespace is not a setting. ${advice}`,
    ],
  });
});

it("a marker among a policy's settings is not passed over", () => {
  expect(
    resolveSettings([
      { source: { kind: 'SleepPolicy' }, values: { ignore: 'true' } },
    ]),
  ).toMatchObject({ inDoubt: true });
});

it.each([
  ['dry-run', 'true', 'false', true],
  ['dry-run', 'false', 'true', true],
  ['idle-after', '8h', '1m', 'never'],
])(
  'a label %s=%s that differs from the annotation %s means %s',
  (key, label, annotation, value) => {
    const layer = layerOf(
      { kind: 'workload' },
      {
        labels: { [`napwake.dev/${key}`]: label },
        annotations: { [`napwake.dev/${key}`]: annotation },
      },
    );
    expect(resolveSettings([layer])).toMatchObject({
      values: { [key]: value },
      problems: [expect.stringContaining('is set twice')],
    });
  },
);

it.each(['True', ' yes ', 'on', 'TRUE\r\n'])('dry-run %j is true', text => {
  expect(resolveSettings([on('workload', { 'dry-run': text })])).toMatchObject({
    values: { 'dry-run': true },
    problems: [],
  });
});

it.each(['dryRun', 'dry_run', 'Dry-Run'])('the key %s is dry-run', key => {
  expect(resolveSettings([on('workload', { [key]: 'true' })])).toMatchObject({
    values: { 'dry-run': true },
    problems: [],
  });
});

it('an unreadable dry-run means dry-run, whatever a weaker source says', () => {
  expect(
    resolveSettings([
      on('workload', { 'dry-run': 'flase' }),
      on('Namespace', { 'dry-run': 'false' }),
    ]),
  ).toMatchObject({
    values: { 'dry-run': true },
    problems: [
      'napwake.dev/dry-run on the workload is "flase". Use "true" or "false".',
    ],
  });
});

it('an unreadable timing stops automatic pauses', () => {
  expect(
    resolveSettings([on('workload', { 'idle-after': 'later' })]),
  ).toMatchObject({ values: { 'idle-after': 'never' }, inDoubt: true });
});

it('a misspelt key gets "did you mean", and makes no pause more likely', () => {
  expect(
    resolveSettings([on('workload', { 'dry-rnu': 'true' })]),
  ).toMatchObject({
    values: { 'dry-run': true },
    problems: [expect.stringContaining('Did you mean napwake.dev/dry-run?')],
  });
});
