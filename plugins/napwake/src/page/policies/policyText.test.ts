import { differenceBetween, readPolicyText } from './policyText';

const t = (key, values) => `${key} ${values?.problem}`;
const read = text => readPolicyText(t, text);
const MANIFEST =
  'apiVersion: napwake.dev/v1alpha1\nkind: SleepPolicy\nmetadata:\n  name: hours\nspec:\n  priority: 1\n';

it.each([
  ['a spec', 'priority: 1', undefined],
  ['a spec under its key', 'spec: { priority: 1 }', undefined],
  ['a manifest', MANIFEST, 'hours'],
  ['one between separators', `---\n${MANIFEST}---\n# the end\n`, 'hours'],
  [
    'one that Windows saved',
    `\uFEFF${MANIFEST.replaceAll('\n', '\r\n')}`,
    'hours',
  ],
])('takes %s', (_what, text, name) =>
  expect(read(text).value).toEqual({ spec: { priority: 1 }, name }),
);

it.each([
  ['priority: 1\n---\npriority: 2', 'severalDocuments'],
  [`${MANIFEST}settings: { dryRun: true }`, 'besideSpec'],
  ['kind: Deployment', 'otherKind'],
  ['selector: { namespace: [a] }', 'namespace'],
  ['hours', 'expected object'],
  ['a: [', 'unreadableYaml'],
])('drops nothing of %j', (text, problem) =>
  expect(read(text).problem).toContain(problem),
);

it('two versions differ in their values, and not in the order of their keys', () => {
  const theirs = 'priority: 1\noptIn: true';
  expect(differenceBetween(t, theirs, 'optIn: true\npriority: 1')).toBe('');
  expect(differenceBetween(t, theirs, 'optIn: true\npriority: 2')).toBe(
    ' optIn: true\n-priority: 1\n+priority: 2\n',
  );
});
