import { execFile } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { root } from './root';

const node = (args, cwd) =>
  promisify(execFile)(process.execPath, args, { cwd });
const manifestIn = folder =>
  JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8'));

/** Writes what the package's tarball holds to `out`. Packing rewrites package.json, so it is done on a copy. */
async function pack(name, out) {
  // Inside the checkout, where the packages that are built in can be found.
  mkdirSync(path.join(root, '.sandbox'), { recursive: true });
  const copy = mkdtempSync(path.join(root, '.sandbox/pack-'));
  try {
    cpSync(path.join(root, name), copy, {
      recursive: true,
      filter: file => file !== path.join(root, name, 'dist'),
    });
    await node([path.join(root, 'scripts/packing/prepack.js')], copy);
    for (const file of ['package.json', ...manifestIn(copy).files])
      cpSync(path.join(copy, file), path.join(out, file), { recursive: true });
  } finally {
    rmSync(copy, { recursive: true });
  }
}

/** Stands in for the install: links from the checkout only the libraries that the manifest in `folder` names. */
function linkLibraries(folder, name, libraries) {
  for (const library of libraries) {
    const link = path.join(folder, 'node_modules', library);
    if (existsSync(link)) continue;
    mkdirSync(path.dirname(link), { recursive: true });
    symlinkSync(
      [name, '.']
        .map(place => path.join(root, place, 'node_modules', library))
        .find(existsSync),
      link,
    );
  }
}

/** Lays out the backend image's `/app` in `app`, which must be outside the checkout. */
export async function layOutBackendApp(app) {
  const source = 'plugins/napwake-backend';
  const plugin = path.join(
    app,
    'node_modules',
    manifestIn(path.join(root, source)).name,
  );
  await pack(source, plugin);
  await node(
    [
      '-e',
      "require('./scripts/release/images').buildBackendProgram(process.argv[1])",
      app,
    ],
    root,
  );
  const standalone = path.join(root, 'packages/standalone');
  cpSync(path.join(standalone, 'package.json'), path.join(app, 'package.json'));
  linkLibraries(app, source, Object.keys(manifestIn(plugin).dependencies));
  linkLibraries(
    app,
    'packages/standalone',
    Object.keys(manifestIn(standalone).dependencies),
  );
}

/** Lays out the doorman image's files in `folder`, as its Dockerfile copies them. */
export async function layOutDoormanImage(folder) {
  const context = path.join(folder, 'context');
  await pack('packages/doorman', context);
  for (const [, from, to] of readFileSync(
    path.join(context, 'Dockerfile'),
    'utf8',
  ).matchAll(/^COPY (\S+) (\S+)$/gm))
    cpSync(path.join(context, from), path.join(folder, to));
  rmSync(context, { recursive: true });
}
