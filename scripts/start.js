const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const net = require('node:net');
const path = require('node:path');
const { parseArgs } = require('node:util');
const { ensurePortalBuilt } = require('./setup/builds');
const { portalReady } = require('./setup/portalReady');
const { ensureControlPlane } = require('./setup/servers');
const { Services } = require('./setup/services');
const { progress, root, runScript, SetupError } = require('./setup/shell');
const { ensureWorkspace, typeScriptArgs } = require('./setup/workspace');

const usage = `Usage: npm start -- [--port 7007] [--context NAME] [--config FILE]...

  --port     Where the portal listens, on loopback
  --context  Use this kubeconfig context in place of the sandbox
  --config   More app-config, which wins over the rest`;

/** @param {string} file */
const fromCaller = file => path.resolve(process.env.INIT_CWD ?? '.', file);

function readOptions() {
  const { values } = parseArgs({
    options: {
      port: { type: 'string', default: '7007' },
      context: { type: 'string' },
      config: { type: 'string', multiple: true, default: [] },
      help: { type: 'boolean', short: 'h' },
    },
  });
  const port = Number(values.port);
  if (!Number.isInteger(port) || port < 1 || port > 65535) {
    throw new SetupError(
      `--port takes a number from 1 to 65535, not "${values.port}".`,
    );
  }
  if (values.context?.trim() === '')
    throw new SetupError('--context needs the name of a kubeconfig context.');
  const config = values.config.map(fromCaller);
  const absent = config.find(file => !fs.existsSync(file));
  if (absent)
    throw new SetupError(`--config names ${absent}, which does not exist.`);
  return { ...values, port, config };
}

/** @param {number} port */
function requireFreePort(port) {
  return new Promise((resolve, reject) => {
    const probe = net.createServer();
    probe.once('error', (/** @type {NodeJS.ErrnoException} */ error) => {
      const why =
        error.code === 'EADDRINUSE'
          ? 'is already in use'
          : `cannot be used (${error.code})`;
      reject(
        new SetupError(
          `Port ${port} ${why}. Free it, or choose another: npm start -- --port ${port + 1}`,
        ),
      );
    });
    probe.listen(port, '127.0.0.1', () => probe.close(resolve));
  });
}

/**
 * The portal would start all the same, and show its only cluster as unreachable.
 * @param {string} context
 */
function requireContext(context) {
  const check = path.join(__dirname, 'setup/checkContext.js');
  const { status, stderr } = spawnSync(
    'node',
    [...typeScriptArgs, check, context],
    { encoding: 'utf8' },
  );
  if (status !== 0) throw new SetupError(stderr.trim());
}

/** @param {string} text */
const quoted = text =>
  /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;

/**
 * Resolves as soon as the portal can start beside it.
 * @param {Services} services
 * @param {number} port
 */
async function beginSandbox(services, port) {
  progress(
    'Starting the sandbox: etcd, kube-apiserver, kube-controller-manager and the samples',
  );
  const folder = path.join(root, '.sandbox', String(port));
  const { message, tell } = services.start(
    'sandbox',
    'packages/sandbox',
    'src/main.ts',
    [folder],
  );
  const ready = message('ready');
  const gitea = await message('gitea');
  const env = {
    NAPWAKE_SANDBOX: folder,
    NAPWAKE_SANDBOX_GITEA: gitea.host,
    NAPWAKE_SANDBOX_GITEA_PASSWORD: gitea.password,
  };
  return { env, ready, tell };
}

/**
 * @param {Services} services
 * @param {ReturnType<typeof readOptions>} options
 */
async function start(services, { port, context, config }) {
  const env = {
    NAPWAKE_PORT: String(port),
    NAPWAKE_CONTEXT: context,
    NODE_ENV: 'development',
  };
  if (context) requireContext(context);
  const sandbox = context ? undefined : await beginSandbox(services, port);
  Object.assign(env, sandbox?.env);

  progress('Starting the portal');
  const bundled = [
    'app-config.yaml',
    context ? 'app-config.context.yaml' : 'app-config.sandbox.yaml',
    'app-config.local.yaml',
  ]
    .map(name => path.join(root, name))
    .filter(file => fs.existsSync(file));
  const configArgs = [...bundled, ...config].flatMap(file => [
    '--config',
    file,
  ]);
  const portal = services.start(
    'portal',
    'packages/backend',
    'src/index.ts',
    configArgs,
    env,
  );
  const running = await sandbox?.ready;
  if (running) portal.tell('The sandbox is ready.');
  await portalReady(port);

  const lines = [
    `Napwake is running at http://localhost:${port}`,
    'Enter as Guest, open "checkout", then its Napwake tab.',
    'Sign in as Visitor to see what a non-owner sees.',
    '',
  ];
  if (running) {
    lines.push(
      `To watch a request wake a service, open ${running.helloUrl} once "hello" is asleep.`,
      `To watch one request wake a whole application, open ${running.marketUrl} once "market" is asleep.`,
      '',
      'To work with the sandbox, and with the Git repository that its simulated GitOps tools deploy from:',
      `  export KUBECONFIG=${quoted(running.adminKubeconfig)}`,
      `  export PATH=${quoted(path.dirname(running.kubectl))}:"$PATH"`,
      `  export REPO=${quoted(running.repository)}`,
    );
  } else {
    lines.push(
      `Context "${context}" is read-only until napwake.writes in app-config.local.yaml lists it.`,
    );
  }
  console.log(`\n${lines.join('\n')}\n\nPress Ctrl-C to stop.`);
  if (sandbox) services.runBeside('installGitea.js', sandbox.tell);
}

runScript(async () => {
  const options = readOptions();
  if (options.help) {
    console.log(usage);
    return 0;
  }
  await requireFreePort(options.port);
  const nodeVersion = ensureWorkspace();
  if (!options.context) ensureControlPlane();
  ensurePortalBuilt(nodeVersion);

  const services = new Services();
  try {
    await Promise.race([
      start(services, options).then(() => services.ended),
      services.ended,
    ]);
    return 0;
  } finally {
    await services.stop();
  }
});
