// @ts-expect-error: it comes without types.
const factory = require('@backstage/cli/config/eslint-factory');
const path = require('node:path');
const { zonesOf } = require('./folderOrder');

const COMMON = 'backstage-plugin-napwake-common';
const NODE = 'backstage-plugin-napwake-node';

/**
 * The packages of this workspace that each may import. Nothing that ships may reach the sandbox or the tests.
 * @type {Record<string, string[]>}
 */
const MAY_IMPORT = {
  core: [],
  jq: ['core'],
  kube: ['core'],
  cli: ['core', 'jq', 'kube'],
  doorman: ['core', 'kube'],
  'napwake-common': ['core'],
  'napwake-node': ['core'],
  'napwake-backend': ['core', 'jq', 'kube', COMMON, NODE],
  napwake: ['core', COMMON],
  'scaffolder-backend-module-napwake': ['core'],
  // Its stand-ins are the advisor's witnesses, so they share none of its code.
  sandbox: ['doorman'],
  standalone: ['backstage-plugin-napwake-backend'],
  app: ['backstage-plugin-napwake'],
  backend: ['backstage-plugin-napwake-backend', COMMON],
};

const KINDS = '/^(Deployment|StatefulSet|Rollout|CronJob|DaemonSet)$/';
const COUNT = '/^(r|previousR)eplicas$/';

/** What only `kinds/` and `ways/` may know. */
const KIND_KNOWLEDGE = [
  {
    selector: `Literal[value=${KINDS}]`,
    message: "Only kinds/ names a kind. Ask the kind's adapter.",
  },
  {
    selector: `BinaryExpression[operator=/^[=!<>]/]:matches([left.name=${COUNT}], [left.property.name=${COUNT}])[right.value=0]`,
    message: 'Only ways/ compares a count with zero. Ask isAsleep.',
  },
];

const HIDDEN_IMPORT = {
  selector: "ImportDeclaration[importKind='type'][source.value=/^\\./]",
  message: 'import/no-cycle does not follow `import type`. Use a plain import.',
};

/** @param {string} folder */
module.exports = function eslintConfig(folder) {
  const name = path.basename(folder);
  const allowed = (MAY_IMPORT[name] ?? []).map(other => `!@napwake/${other}`);
  const zones = zonesOf(folder);
  const config = factory(folder, {
    rules: {
      'import/no-cycle': ['error', { ignoreExternal: true }],
      ...(zones.length > 0 && {
        'import/no-restricted-paths': ['error', { zones }],
      }),
    },
    settings: {
      'import/parsers': { '@typescript-eslint/parser': ['.ts', '.tsx'] },
      'import/resolver': { node: { extensions: ['.ts', '.tsx'] } },
    },
    restrictedImportPatterns: [
      '@napwake/*',
      ...allowed,
      // These run in a browser, and `core` does no I/O.
      ...(['core', 'napwake', 'napwake-common'].includes(name)
        ? ['node:*']
        : []),
    ],
  });
  // The sandbox plays the other programs, which do know the kinds.
  if (name === 'sandbox') return config;
  const rule = 'no-restricted-syntax';
  config.overrides.push({
    files: ['src/**'],
    excludedFiles: [
      'src/model/kinds/**',
      'src/model/ways/**',
      '*.test.*',
      '**/__testUtils__/**',
    ],
    rules: {
      [rule]: [...config.rules[rule], ...KIND_KNOWLEDGE, HIDDEN_IMPORT],
    },
  });
  return config;
};
