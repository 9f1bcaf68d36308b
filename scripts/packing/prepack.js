// Yarn runs this in a package's folder before it packs, also when it installs from a Git URL.
// With --undo it puts the folder back as it was.
const { loadConfigSchema } = require('@backstage/config-loader');
const fs = require('node:fs');
const path = require('node:path');
const { root, runScript } = require('../setup/shell');
const { bundle } = require('./bundle');
const { entriesOf, isOwn, manifestOf, packageOf } = require('./packages');

const ORIGINAL = 'package.json-prepack';
const COPIES = { LICENSE: 'LICENSE' };
const BACKEND_COPIES = { deploy: 'deploy', manual: 'docs/tools' };
/** @type {Record<string, Record<string, string>>} */
const FEATURES = {
  'backend-plugin': { '.': '@backstage/BackendFeature' },
  'backend-plugin-module': { '.': '@backstage/BackendFeature' },
  'frontend-plugin': { './alpha': '@backstage/FrontendPlugin' },
};

function undo() {
  if (fs.existsSync(ORIGINAL)) fs.renameSync(ORIGINAL, 'package.json');
  for (const name of Object.keys({ ...COPIES, ...BACKEND_COPIES }))
    fs.rmSync(name, { recursive: true, force: true });
}

/**
 * Its own dependencies, and those of the packages that are built into it.
 * @param {import('./packages').Manifest} manifest
 * @returns {Record<string, string>}
 */
function rangesOf({ dependencies = {} }) {
  const inherited = Object.keys(dependencies)
    .filter(isOwn)
    .map(name => rangesOf(manifestOf(`node_modules/${name}`)));
  return Object.assign({}, ...inherited, dependencies);
}

/**
 * @param {import('./packages').Manifest} manifest
 * @param {Set<string>} imported
 */
function dependenciesOf(manifest, imported) {
  const ranges = rangesOf(manifest);
  return Object.fromEntries(
    [...imported]
      .filter(name => !manifest.peerDependencies?.[name])
      .sort()
      .map(name => {
        if (!ranges[name]) throw new Error(`No package declares ${name}.`);
        return [name, ranges[name]];
      }),
  );
}

/**
 * The API reports are the types.
 * @param {import('./packages').Manifest} manifest
 * @param {Set<string>} imported
 */
function libraryFields(manifest, imported) {
  /** @type {Record<string, any>} */
  const exports = { './package.json': './package.json' };
  /** @type {{ '*': Record<string, string[]> }} */
  const typesVersions = { '*': { 'package.json': ['package.json'] } };
  /** @param {string} file */
  const built = file => (fs.existsSync(file) ? file : undefined);
  for (const name of Object.keys(entriesOf(manifest))) {
    const types = `./api/${name}.d.ts`;
    const [cjs, esm] = ['cjs', 'esm'].map(format =>
      built(`./dist/${name}.${format}.js`),
    );
    const subpath = name === 'index' ? '.' : `./${name}`;
    exports[subpath] = {
      backstage: FEATURES[manifest.backstage.role]?.[subpath],
      types,
      module: esm,
      default: cjs ?? esm,
    };
    if (name !== 'index') typesVersions['*'][name] = [types];
    for (const [, specifier = ''] of fs
      .readFileSync(types, 'utf8')
      .matchAll(/ from '(.+)';$/gm))
      imported.add(packageOf(specifier));
  }
  const { types, module, default: main } = exports['.'];
  return { main, module, types, exports, typesVersions };
}

async function compileConfigSchema() {
  const schema = await loadConfigSchema({
    dependencies: [],
    packagePaths: [path.resolve('package.json')],
    excludePackageDependencies: true,
  });
  const file = 'dist/config.schema.json';
  const [own] = /** @type {{ value: object }[]} */ (schema.serialize().schemas);
  fs.writeFileSync(file, JSON.stringify(own?.value));
  return file;
}

async function prepare() {
  const manifest = manifestOf(process.cwd());
  const { role } = manifest.backstage;
  fs.rmSync('dist', { recursive: true, force: true });
  const imported = await bundle(process.cwd());
  const copies = {
    ...COPIES,
    ...(role === 'backend-plugin' && BACKEND_COPIES),
  };
  for (const [name, source] of Object.entries(copies))
    fs.cpSync(path.join(root, source), name, { recursive: true });

  const packed = {
    ...manifest,
    ...(manifest.bin
      ? { main: undefined, types: undefined }
      : libraryFields(manifest, imported)),
    backstage: { ...manifest.backstage, features: FEATURES[role] },
    configSchema: manifest.configSchema && (await compileConfigSchema()),
    dependencies: dependenciesOf(manifest, imported),
    devDependencies: undefined,
    // Yarn looks for the script that undoes this in the new manifest.
    scripts: { postpack: manifest.scripts.postpack },
  };
  fs.copyFileSync('package.json', ORIGINAL);
  fs.writeFileSync('package.json', `${JSON.stringify(packed, null, 2)}\n`);
}

runScript(async () => {
  undo();
  if (!process.argv.includes('--undo')) await prepare();
  return 0;
});
