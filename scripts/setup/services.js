const { fork, spawn } = require('node:child_process');
const { once } = require('node:events');
const path = require('node:path');
const { root, SetupError } = require('./shell');
const { typeScriptArgs } = require('./workspace');

const STOP_TIMEOUT_MS = 5000;

/** The long-running processes of `npm start`, which live and die together. */
class Services {
  /** @type {import('node:child_process').ChildProcess[]} */
  #children = [];
  /** @type {(error: Error) => void} */
  #fail = () => {};

  /** Resolves on Ctrl-C, and rejects when a service stops by itself. */
  ended = new Promise((resolve, reject) => {
    // Ctrl-C reaches the children too, and their exit may be noticed before our own signal.
    this.#fail = error => setTimeout(reject, 200, error);
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
      process.on(signal, resolve);
  });

  /**
   * @param {string} name
   * @param {string} folder
   * @param {string} entry
   * @param {string[]} args
   * @param {NodeJS.ProcessEnv} env
   */
  start(name, folder, entry, args, env = {}) {
    const exitWithParent = path.join(__dirname, 'exitWithParent.js');
    const child = spawn(
      'node',
      [...typeScriptArgs, '--require', exitWithParent, entry, ...args],
      {
        cwd: path.join(root, folder),
        env: {
          NODE_COMPILE_CACHE: path.join(root, '.sandbox/compile-cache'),
          ...process.env,
          ...env,
        },
        stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
      },
    );
    this.#children.unshift(child);
    child.once('exit', () =>
      this.#fail(new SetupError(`The ${name} stopped. The cause is above.`)),
    );
    return {
      /** @type {(type: string) => Promise<any>} */
      message: type =>
        new Promise(resolve =>
          child.on(
            'message',
            (/** @type {{ type: string }} */ message) =>
              message.type === type && resolve(message),
          ),
        ),
      /** @param {string | object} news */
      tell: news => child.connected && child.send(news),
    };
  }

  /**
   * Runs a script that ends by itself, and hands its message on.
   * @param {string} script
   * @param {(message: object) => void} onMessage
   */
  runBeside(script, onMessage) {
    this.#children.unshift(
      fork(path.join(__dirname, script)).on('message', onMessage),
    );
  }

  async stop() {
    for (const child of this.#children) {
      if (child.exitCode !== null || child.signalCode !== null) continue;
      const force = setTimeout(() => child.kill('SIGKILL'), STOP_TIMEOUT_MS);
      child.kill('SIGTERM');
      await once(child, 'exit');
      clearTimeout(force);
    }
  }
}

module.exports = { Services };
