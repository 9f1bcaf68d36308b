// Rolls the declarations that tsc wrote into one file for each entry point of the plugins.
// It fails if a committed one differs, or with --write replaces it.
const fs = require('node:fs');
const path = require('node:path');
const prettier = require('prettier');
const { rollup } = require('rollup');
const { dts } = require('rollup-plugin-dts');
const { root, runScript } = require('../setup/shell');
const { entriesOf, isOwn, manifestOf, RELEASED } = require('./packages');

/** @param {string} source */
const declarationsOf = source =>
  path.join(
    root,
    'dist-types',
    path.relative(root, source).replace(/\.tsx?$/, '.d.ts'),
  );

/**
 * tsc orders an inferred union by which of its members it happened to meet first.
 * @param {string} code
 */
const withSortedUnions = code =>
  code.replace(/"[\w-]+"( \| "[\w-]+")+/g, union =>
    union.split(' | ').sort().join(' | '),
  );

/**
 * And so it does the messages of a translation ref.
 * @param {string} code
 */
const withSortedMessages = code =>
  code.replace(/(^ +readonly "[\w.-]+": .*;\n)+/gm, lines =>
    lines.split(/^/m).sort().join(''),
  );

/**
 * And the outputs of an extension, here as Prettier lays them out.
 * @param {string} code
 */
const withSortedOutputs = code =>
  code.replace(/(?<=output:\n)( +)\| [^]*?\n\1 {2}>(?=;\n)/g, (union, indent) =>
    union
      .split(new RegExp(`\\n(?=${indent}\\| )`))
      .sort()
      .join('\n'),
  );

/**
 * @param {string} source
 * @param {string} file
 */
async function reportOf(source, file) {
  const build = await rollup({
    input: declarationsOf(source),
    external: id => /^[^./]/.test(id) && !isOwn(id),
    treeshake: { moduleSideEffects: false },
    plugins: [
      {
        name: 'own-packages',
        resolveId: id =>
          isOwn(id) ? declarationsOf(require.resolve(id)) : null,
      },
      dts({ respectExternal: true }),
    ],
  });
  const { output } = await build.generate({ format: 'es' });
  const formatted = await prettier.format(
    `// What the package promises, and its types. Made by: npm run check -- --write\n\n${withSortedMessages(withSortedUnions(output[0].code))}`,
    { ...(await prettier.resolveConfig(file)), filepath: file },
  );
  return withSortedOutputs(formatted);
}

runScript(async () => {
  let exitCode = 0;
  for (const folder of Object.values(RELEASED)) {
    const manifest = manifestOf(folder);
    if (manifest.bin) continue;
    for (const [name, source] of Object.entries(entriesOf(manifest))) {
      const file = path.join(root, folder, 'api', `${name}.d.ts`);
      const report = await reportOf(path.join(root, folder, source), file);
      if (process.argv.includes('--write')) {
        fs.mkdirSync(path.dirname(file), { recursive: true });
        fs.writeFileSync(file, report);
      } else if (fs.readFileSync(file, 'utf8') !== report) {
        console.error(
          `The exports of ${folder} no longer match api/${name}.d.ts. If the change only adds, record it: npm run check -- --write`,
        );
        exitCode = 1;
      }
    }
  }
  return exitCode;
});
