import {
  asRecorded,
  factIn,
  nextWakeStage,
  parseDefinition,
  readPod,
  readWorkload,
  say,
  taughtKind,
} from '@napwake/core';
import { load } from 'js-yaml';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { napwake } from '../harness/cli';
import { root } from '../harness/root';
import { breaksBetween } from './openapiBreaks';

const read = file => readFileSync(path.join(root, file), 'utf8');
const promised = name => load(read(`test/promises/v1/${name}.yaml`));

/** What a later release has taken back, with the words by which the changelog gives the upgrade step. */
const WITHDRAWN = {
  '/savings': '`GET /savings`',
  Savings: 'the type `Savings`',
};

it.each(Object.values(WITHDRAWN))('the changelog tells of %s', words =>
  expect(read('CHANGELOG.md')).toContain(words),
);

describe('the routes', () => {
  it('keep all that was promised', () => {
    const api = promised('openapi');
    for (const route in WITHDRAWN)
      if (route in api.paths) delete api.paths[route];
    expect(breaksBetween(api, load(read('docs/openapi.yaml')))).toEqual([]);
  });

  it.each([
    ['a route that goes', api => delete api.paths['/clusters']],
    [
      'a field that goes',
      api => delete api.components.schemas.Cluster.properties.name,
    ],
    [
      'a field that becomes optional',
      api => api.components.schemas.Cluster.required.pop(),
    ],
    [
      'a value that goes',
      api => api.components.schemas.Cluster.properties.state.enum.pop(),
    ],
    [
      'a count that is no longer whole',
      api =>
        (api.components.schemas.Workload.properties.replicas.type = 'number'),
    ],
    ['a time of any format', api => delete api.components.schemas.Time.format],
    [
      'an object among fields that were all text',
      api =>
        (api.components.schemas.Workload.properties.conditions.items.properties =
          { fact: { type: 'object' } }),
    ],
    [
      'a status that goes',
      api => delete api.paths['/summary'].get.responses[401],
    ],
    [
      'a body that needs more',
      api => (api.components.schemas.Wake.required = ['for']),
    ],
    [
      'a lower limit',
      api => api.components.schemas.Several.properties.workloads.maxItems--,
    ],
    [
      'another default',
      api => api.paths['/savings'].get.parameters[0].schema.default++,
    ],
    [
      'another type',
      api => (api.components.schemas.Cluster.properties.name.type = 'number'),
    ],
    [
      'a new parameter that is required',
      api =>
        api.paths['/workloads'].get.parameters.push({
          name: 'x',
          in: 'query',
          required: true,
        }),
    ],
  ])('would be broken by %s', (_name, change) => {
    const changed = promised('openapi');
    change(changed);
    expect(breaksBetween(promised('openapi'), changed)).not.toEqual([]);
  });
});

it.each(Object.entries(promised('exports')))(
  '%s still exports what it did',
  (report, names) => {
    const exported = read(report)
      .match(/^export (type )?\{[^}]*\}/gm)
      .join()
      .match(/\w+/g);
    expect(exported).toEqual(
      expect.arrayContaining(names.filter(name => !(name in WITHDRAWN))),
    );
  },
);

it.each(Object.entries(promised('flags')))(
  'the command %s still has its flags',
  async (command, flags) =>
    expect(
      (await napwake([command, '--help'])).stdout.match(/(?<= )--?[\w-]+/g),
    ).toEqual(expect.arrayContaining(flags)),
);

it.each(load(read('test/promises/v2/facts.yaml')))(
  'the stored fact $code can still be said',
  fact => {
    expect(factIn({ message: 'Its sentence.', fact })).toBe(fact);
    expect(say(fact, 0)).not.toMatch(/undefined|NaN/);
  },
);

it.each(Object.entries(load(read('test/promises/v2/records.yaml'))))(
  'the stored record of a %s still wakes',
  (_way, { definition, spec, annotations, pod, wake }) => {
    const stored = readWorkload(
      definition ? taughtKind(parseDefinition(definition).value) : 'Deployment',
      { metadata: { name: 'api', annotations }, spec },
    );
    const workload = asRecorded({ ...stored, pods: pod && [readPod(pod)] });
    expect(
      nextWakeStage({ workload, autoscalers: { canSeeKeda: true } }).writes,
    ).toMatchObject([wake]);
  },
);

it('scan still prints the JSON that it did', async () => {
  const { input, output } = promised('scan');
  expect(
    (await napwake('scan -f - -o json', JSON.stringify(input))).json(),
  ).toMatchObject(output);
});
