// Everything under scripts/ runs on Node.js 20 before any dependency is installed.
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');

const root = path.resolve(__dirname, '../..');
const cache =
  process.env.NAPWAKE_CACHE ||
  path.join(
    process.env.XDG_CACHE_HOME || path.join(os.homedir(), '.cache'),
    'napwake',
  );

/** A failure whose message already says what to do, so no stack is shown. */
class SetupError extends Error {}

/**
 * Progress goes to stderr, which keeps the CLI's stdout clean.
 * @param {string} message
 */
function progress(message) {
  process.stderr.write(`▸ ${message}\n`);
}

/**
 * @param {string} name
 * @param {(string | undefined)[]} folders
 */
function findProgram(
  name,
  folders = (process.env.PATH ?? '').split(path.delimiter),
) {
  return folders
    .flatMap(folder => (folder ? path.join(folder, name) : []))
    .find(file => fs.statSync(file, { throwIfNoEntry: false })?.isFile());
}

/** @param {string} folder */
function putFirstOnPath(folder) {
  process.env.PATH = `${folder}${path.delimiter}${process.env.PATH}`;
}

/**
 * Runs a program on this terminal and returns its exit code.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
function exitCodeOf(program, args, options) {
  const result = spawnSync(program, args, {
    cwd: root,
    stdio: 'inherit',
    ...options,
  });
  if (result.error) {
    throw new SetupError(`Could not run ${program}: ${result.error.message}`);
  }
  return result.status ?? 1;
}

/**
 * Runs one step of the set-up, with its output on stderr.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
function runStep(program, args, options) {
  if (
    exitCodeOf(program, args, { stdio: ['ignore', 2, 2], ...options }) !== 0
  ) {
    throw new SetupError(
      `\`${path.basename(program)} ${args.join(' ')}\` failed. Its output is above.`,
    );
  }
}

/**
 * Does nothing unless this is root on Debian.
 * @param {string[]} packages
 */
function installFromDebian(...packages) {
  if (process.getuid?.() !== 0 || !fs.existsSync('/etc/debian_version')) return;
  progress(`Installing Debian's ${packages.join(' and ')}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  runStep('apt-get', ['update', '-qq'], { env });
  runStep(
    'apt-get',
    ['install', '-y', '-qq', '--no-install-recommends', ...packages],
    { env },
  );
}

/** @param {() => number | Promise<number>} main */
function runScript(main) {
  Promise.resolve()
    .then(main)
    .then(
      code => process.exit(code),
      error => {
        const explained =
          error instanceof SetupError ||
          error.code?.startsWith('ERR_PARSE_ARGS');
        console.error(explained ? `\n${error.message}` : error);
        process.exit(1);
      },
    );
}

module.exports = {
  root,
  cache,
  SetupError,
  progress,
  findProgram,
  putFirstOnPath,
  exitCodeOf,
  installFromDebian,
  runStep,
  runScript,
};
