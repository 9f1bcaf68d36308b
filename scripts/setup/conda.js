const fs = require('node:fs');
const path = require('node:path');
const {
  cache,
  findProgram,
  progress,
  runStep,
  SetupError,
} = require('./shell');

/**
 * Installs conda-forge packages into the cache, once, and returns their `bin` folder.
 * @param {{ folder: string, what: string, packages: string[], alternative: string, parent?: string }} wish
 */
function installFromCondaForge({
  folder,
  what,
  packages,
  alternative,
  parent = cache,
}) {
  const prefix = path.join(parent, folder);
  // Written last, so that an interrupted install is done again.
  const complete = path.join(prefix, '.napwake-complete');
  const wanted = packages.join(' ');
  if (
    !fs.existsSync(complete) ||
    fs.readFileSync(complete, 'utf8') !== wanted
  ) {
    const conda = ['micromamba', 'mamba', 'conda']
      .map(name => findProgram(name))
      .find(Boolean);
    if (!conda) {
      throw new SetupError(
        `Napwake needs ${what}, and found no micromamba, mamba or conda on PATH to install with.\n` +
          `Install micromamba (https://mamba.readthedocs.io), or ${alternative}.`,
      );
    }
    progress(`Installing ${what} into ${prefix}`);
    fs.rmSync(prefix, { recursive: true, force: true });
    fs.mkdirSync(parent, { recursive: true });
    runStep(conda, [
      'create',
      '--yes',
      '--quiet',
      '--prefix',
      prefix,
      '--override-channels',
      '--channel',
      'conda-forge',
      ...packages,
    ]);
    fs.writeFileSync(complete, wanted);
  }
  return path.join(prefix, 'bin');
}

module.exports = { installFromCondaForge };
