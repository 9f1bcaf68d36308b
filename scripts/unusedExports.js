// Fails if the index of `core`, or of one of its layers, exports a name that nothing outside it imports.
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { LAYERS } = require('./folderOrder');
const { root, runScript } = require('./setup/shell');

const CORE = path.join(root, 'packages/core/src');
/** Prettier gives every named import, export and `require` this form. */
const NAMED =
  /\{([^{}]*)\} (?:from |= require\()'([^']+)'|import\('([^']+)'\)\.(\w+)/g;

/**
 * Each name that a file takes from a module, with that module's path.
 * @param {string} file
 */
const takenBy = file =>
  [...fs.readFileSync(file, 'utf8').matchAll(NAMED)].flatMap(match => {
    const [names = '', specifier = ''] = match[1]
      ? match.slice(1)
      : [match[4], match[3]];
    const from =
      specifier === '@napwake/core'
        ? CORE
        : path.resolve(path.dirname(file), specifier);
    return names.split(',').flatMap(entry => {
      const [name] = entry.replace(/\btype /, '').match(/\w+/) ?? [];
      return name ? { name, from } : [];
    });
  });

runScript(() => {
  const imported = new Set(
    execFileSync(
      'git',
      ['ls-files', '-co', '--exclude-standard', '*.ts', '*.tsx', '*.js'],
      { cwd: root, encoding: 'utf8' },
    )
      .trim()
      .split('\n')
      .map(file => path.join(root, file))
      .filter(file => fs.existsSync(file))
      .flatMap(takenBy)
      .map(({ name, from }) => `${from} ${name}`),
  );
  const unused = ['', ...Object.keys(LAYERS)]
    .map(layer => path.join(CORE, layer))
    .filter(folder => fs.existsSync(path.join(folder, 'index.ts')))
    .flatMap(folder =>
      takenBy(path.join(folder, 'index.ts'))
        .filter(({ name }) => !imported.has(`${folder} ${name}`))
        .map(
          ({ name }) =>
            `${path.relative(root, folder)}/index.ts exports ${name}, which nothing imports.`,
        ),
    );
  for (const line of unused) console.error(line);
  return unused.length === 0 ? 0 : 1;
});
