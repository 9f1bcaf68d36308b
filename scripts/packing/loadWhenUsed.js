/** Most commands use none of these, and loading them slows every start. */
const SELDOM_USED =
  /^(date-holidays|yaml|re2js|semver|tar|diff|csv-(parse|stringify)\/sync)$/;
const NAMESPACE = 'when-used';

/**
 * Esbuild reads an import of a CommonJS module from an object with that module's prototype, at each use.
 * @param {string} library
 */
const standInFor = library => `
  const load = () => require(${JSON.stringify(library)});
  const get = (_, name) => name === '__esModule' || (name === 'default' ? load() : load()[name]);
  module.exports = Object.create(new Proxy({}, { get }));`;

/** @type {import('esbuild').Plugin} */
const loadWhenUsed = {
  name: 'load-when-used',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: SELDOM_USED }, ({ path, kind, resolveDir }) =>
      kind === 'import-statement'
        ? { path, namespace: NAMESPACE, pluginData: resolveDir }
        : undefined,
    );
    onLoad({ filter: /./, namespace: NAMESPACE }, ({ path, pluginData }) => ({
      contents: standInFor(path),
      resolveDir: pluginData,
    }));
  },
};

module.exports = { loadWhenUsed };
