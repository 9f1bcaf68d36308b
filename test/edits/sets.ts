// ApplicationSets, each with the Applications that Argo CD makes of it as "name namespace". The conformance suite gives them to its controller.

export const SET_FILES = {
  'teams/red/dev/config.json':
    '{ "team": "red", "size": { "tier": "small" }, "regions": ["eu", "us"] }',
  'teams/Blue_1/config.json':
    '[{ "team": "blue", "size": { "tier": "big" } }, { "team": "navy", "size": { "tier": "small" } }]',
  'teams/.hidden/other.yaml': 'team: hidden',
};

export const CLUSTERS = [
  ['Stage_EU', { stage: 'staging' }],
  ['live', { stage: 'production' }],
].map(([name, labels], at) => ({
  apiVersion: 'v1',
  kind: 'Secret',
  metadata: {
    name: `napwake-test-cluster-${at}`,
    labels: { 'argocd.argoproj.io/secret-type': 'cluster', ...labels },
  },
  stringData: { name, server: `https://127.0.0.1:${at + 1}`, config: '{}' },
}));

const list = (...elements) => ({ list: { elements } });
const ENVS = list({ env: 'qa', tier: 'low' }, { env: 'live', tier: 'high' });
const go = { goTemplate: true };

/** `git` makes a generator for this repository. A row has the generators, the name, the namespace, the rest of the spec, and the result. */
export const setsWith = git => ({
  'a list with values': [
    [list({ env: 'qa', values: { place: 'one' } })],
    '{{env}}',
    '{{ values.place }}',
    {},
    ['qa one'],
  ],
  'a selector with expressions': [
    [
      {
        ...ENVS,
        selector: {
          matchExpressions: [
            { key: 'tier', operator: 'NotIn', values: ['high'] },
          ],
        },
      },
    ],
    '{{env}}',
    'a',
    {},
    ['qa a'],
  ],
  'folders, without the hidden and the excluded': [
    [
      git({
        directories: [
          { path: 'teams/*' },
          { path: 'teams/red', exclude: true },
        ],
      }),
    ],
    '{{path.basenameNormalized}}',
    '{{path[0]}}',
    {},
    ['blue-1 teams'],
  ],
  'folders, where ** is one part too': [
    [git({ directories: [{ path: 'teams/**' }], pathParamPrefix: 'at' })],
    '{{.at.path.basenameNormalized}}',
    '{{index .at.path.segments 0}}',
    go,
    ['blue-1 teams', 'red teams'],
  ],
  'files, where * crosses folders': [
    [git({ files: [{ path: 'teams/*.json' }] })],
    '{{team}}-{{path.filenameNormalized}}',
    '{{size.tier}}',
    {},
    ['blue-config.json big', 'navy-config.json small', 'red-config.json small'],
  ],
  'files, where ** needs a folder': [
    [
      git({
        files: [
          { path: 'teams/red/**/dev/config.json' },
          { path: 'teams/**/dev/config.json' },
        ],
        values: { home: '{{.path.basename}}' },
      }),
    ],
    '{{.team}}',
    '{{.values.home}}',
    go,
    ['red dev'],
  ],
  'functions and conditions': [
    [list({ env: 'Q_A' }, { env: 'live', place: 'own' })],
    '{{ .env | normalize }}',
    '{{ if hasKey . "place" }}{{ .place }}{{ else }}{{ lower .env | replace "_" "" }}{{ end }}',
    go,
    ['live own', 'q-a qa'],
  ],
  'a matrix, in which the first wins': [
    [{ matrix: { generators: [ENVS, list({ part: 'web', tier: 'other' })] } }],
    '{{.env}}-{{.part}}',
    '{{.tier}}',
    go,
    ['live-web high', 'qa-web low'],
  ],
  'a matrix whose list comes from a file': [
    [
      {
        matrix: {
          generators: [
            git({ files: [{ path: 'teams/red/dev/config.json' }] }),
            {
              list: {
                elements: [],
                elementsYaml:
                  '{{ range .regions }}- region: {{ . }}\n{{ end }}',
              },
            },
          ],
        },
      },
    ],
    '{{.team}}-{{.region}}',
    'a',
    go,
    ['red-eu a', 'red-us a'],
  ],
  'a matrix whose path comes from a list': [
    [
      {
        matrix: {
          generators: [
            list({ team: 'red' }),
            git({
              directories: [{ path: 'teams/{{team}}/*' }],
              values: { both: '{{team}}-{{path.basename}}' },
            }),
          ],
        },
      },
    ],
    '{{values.both}}',
    'a',
    {},
    ['red-dev a'],
  ],
  'a merge': [
    [
      {
        merge: {
          mergeKeys: ['env'],
          generators: [
            ENVS,
            list({ env: 'qa', tier: 'mid' }, { env: 'none', tier: 'mid' }),
          ],
        },
      },
    ],
    '{{env}}',
    '{{tier}}',
    {},
    ['live high', 'qa mid'],
  ],
  'clusters by their labels': [
    [
      {
        clusters: {
          selector: { matchLabels: { stage: 'staging' } },
          values: { place: 'in-{{metadata.labels.stage}}' },
        },
      },
    ],
    '{{nameNormalized}}',
    '{{values.place}}',
    {},
    ['stage-eu in-staging'],
  ],
  'all clusters, merged with a list': [
    [
      {
        merge: {
          mergeKeys: ['name'],
          generators: [
            { clusters: { values: { place: 'usual' } } },
            list({ name: 'live', 'values.place': 'own' }),
          ],
        },
      },
    ],
    '{{nameNormalized}}',
    '{{values.place}}',
    {},
    ['in-cluster usual', 'live own', 'stage-eu usual'],
  ],
  'clusters as one list': [
    [{ clusters: { flatList: true } }],
    'all',
    'of-{{ len .clusters }}',
    go,
    ['all of-3'],
  ],
  "a generator's own template": [
    [
      {
        list: {
          elements: [{ env: 'qa' }],
          template: {
            metadata: {},
            spec: { project: '', destination: { namespace: 'own-{{env}}' } },
          },
        },
      },
      list({ env: 'live' }),
    ],
    '{{env}}',
    'a',
    {},
    ['live a', 'qa own-qa'],
  ],
  'a templatePatch': [
    [ENVS],
    '{{.env}}',
    'a',
    {
      ...go,
      templatePatch:
        '{{- if eq .tier "low" }}\nspec:\n  destination:\n    namespace: patched\n{{- end }}',
    },
    ['live a', 'qa patched'],
  ],
});

/** Each of its apps deploys the folder `api`, and has a name that begins with the set's. */
export const setOf = (
  name,
  namespace,
  repoURL,
  [generators, app, destination, more],
) => ({
  apiVersion: 'argoproj.io/v1alpha1',
  kind: 'ApplicationSet',
  metadata: { name, namespace },
  spec: {
    generators,
    template: {
      metadata: { name: `${name}-${app}` },
      spec: {
        project: 'default',
        source: { repoURL, path: 'api' },
        destination: { name: 'in-cluster', namespace: destination },
      },
    },
    ...more,
  },
});
