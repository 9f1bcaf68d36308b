const { build } = require('esbuild');
const { chmodSync, copyFileSync, existsSync, renameSync } = require('node:fs');
const { isBuiltin } = require('node:module');
const { runScript } = require('../setup/shell');
const { loadWhenUsed } = require('./loadWhenUsed');
const { entriesOf, isOwn, manifestOf, packageOf } = require('./packages');

/** @type {import('esbuild').Plugin} */
const leaveLibrariesOut = {
  name: 'leave-libraries-out',
  setup: ({ onResolve }) =>
    onResolve({ filter: /^[^./]/ }, ({ path, kind }) =>
      isOwn(path) || kind === 'entry-point'
        ? undefined
        : { external: true, sideEffects: false },
    ),
};

/** @typedef {import('esbuild').BuildOptions} Options */

/** @type {Options} */
const LIBRARY = { plugins: [leaveLibrariesOut], jsx: 'automatic' };
/** @type {Options} */
const CJS = { ...LIBRARY, platform: 'node', entryNames: '[name].cjs' };
/** @type {Options} */
const ESM = {
  ...LIBRARY,
  format: 'esm',
  splitting: true,
  entryNames: '[name].esm',
};
/** @type {Options} */
const PROGRAM = {
  platform: 'node',
  minifyWhitespace: true,
  plugins: [loadWhenUsed],
  banner: { js: '#!/usr/bin/env node' },
  // One is large and not always needed, and a worker loads the other by its path.
  external: ['@kubernetes/client-node', 'jq-wasm'],
};
/** @type {Record<string, Options[]>} */
const BUILDS = {
  cli: [PROGRAM],
  'backend-plugin': [CJS],
  'backend-plugin-module': [CJS],
  'node-library': [CJS],
  'frontend-plugin': [ESM],
  'common-library': [CJS, ESM],
};

/**
 * Builds the package in `folder` into its `dist`. Returns the packages that the result still imports.
 * @param {string} folder
 */
async function bundle(folder) {
  const manifest = manifestOf(folder);
  /** @type {Set<string>} */
  const imported = new Set();
  for (const options of BUILDS[manifest.backstage.role] ?? []) {
    const { metafile } = await build({
      absWorkingDir: folder,
      entryPoints: entriesOf(manifest),
      outdir: 'dist',
      bundle: true,
      target: options.platform === 'node' ? 'node22' : 'es2022',
      ...options,
      metafile: true,
    });
    for (const { imports } of Object.values(metafile.outputs))
      for (const { path, external } of imports)
        if (external && !isBuiltin(path)) imported.add(packageOf(path));
  }
  if (existsSync(`${folder}/launcher.js`)) {
    const program = `${folder}/${Object.values(manifest.bin ?? {})[0]}`;
    renameSync(program, `${folder}/dist/main.js`);
    copyFileSync(`${folder}/launcher.js`, program);
  }
  for (const program of Object.values(manifest.bin ?? {}))
    chmodSync(`${folder}/${program}`, 0o755);
  return imported;
}

module.exports = { bundle };

if (require.main === module)
  runScript(() => bundle(process.cwd()).then(() => 0));
