import { clip, FilesToRender, Renderer } from '@napwake/core';
import { execFile } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { availableParallelism, tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import pLimit from 'p-limit';

const TIMEOUT_MS = 30_000;
const MOST_OUTPUT = 64 * 2 ** 20;

function onPath(name: string): string | undefined {
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  return (process.env.PATH ?? '')
    .split(path.delimiter)
    .filter(folder => path.isAbsolute(folder))
    .map(folder => path.join(folder, file))
    .find(candidate => {
      try {
        accessSync(candidate, constants.X_OK);
        return true;
      } catch {
        return false;
      }
    });
}

/** With no PATH it finds no git, and with an empty home no plugin, kubeconfig or credential. */
async function runOnCopy(
  program: string,
  args: string[],
  files: FilesToRender,
): Promise<string> {
  const home = await mkdtemp(path.join(tmpdir(), 'napwake-render-'));
  try {
    for (const [name, content] of files) {
      const file = path.join(home, name);
      if (!file.startsWith(home + path.sep))
        throw new Error(`${name} is outside the repository`);
      await mkdir(path.dirname(file), { recursive: true });
      await writeFile(file, content);
    }
    const env = { PATH: '', HOME: path.join(home, 'home'), TMPDIR: home };
    const { stdout } = await promisify(execFile)(program, args, {
      cwd: home,
      env,
      timeout: TIMEOUT_MS,
      killSignal: 'SIGKILL',
      maxBuffer: MOST_OUTPUT,
    });
    return stdout;
  } catch (error) {
    const {
      killed,
      stderr = '',
      message,
    } = error as Error & { killed?: boolean; stderr?: string };
    const said =
      /^error: ([^]*?)(\n\n|$(?![^]))/im.exec(stderr)?.[1] ?? message;
    throw new Error(
      killed
        ? 'it took more than 30 seconds'
        : clip(
            said
              .replaceAll(`${home}/repository/`, '')
              .replace(/\s+/g, ' ')
              .replace(/[. ]+$/, ''),
            400,
          ),
    );
  } finally {
    await rm(home, { recursive: true, force: true });
  }
}

const inCopy = (name: string) => `./repository/${name}`;
const copyOf = (files: FilesToRender) =>
  Array.from(files, ([name, content]) => [inCopy(name), content] as const);

/** The kustomize and the helm on PATH. kubectl has a kustomize built in. `lacked` are those that were needed and are not there. */
export function installedRenderer(): Renderer & {
  lacked: ReadonlySet<string>;
} {
  const lacked = new Set<string>();
  const limit = pLimit(availableParallelism());
  const [kustomize, kubectl, helm] = ['kustomize', 'kubectl', 'helm'].map(
    onPath,
  );
  const missing = (name: string) => {
    lacked.add(name);
    return Promise.reject(new Error(`${name} is not installed here`));
  };
  return {
    lacked,
    kustomize(files, folder) {
      const program = kustomize ?? kubectl;
      // Flux loads files from outside a kustomization's folder, and core has checked that each is in the copy.
      const args = [
        kustomize ? 'build' : 'kustomize',
        '--load-restrictor=LoadRestrictionsNone',
        inCopy(folder),
      ];
      return program
        ? limit(() => runOnCopy(program, args, new Map(copyOf(files))))
        : missing('kustomize');
    },
    helm(files, { folder, name, namespace, values }) {
      const given = values.map(
        (text, index) => [`values-${index}.yaml`, text] as const,
      );
      // A schema may refer to others by URL.
      const args = [
        'template',
        '--skip-schema-validation',
        '--no-hooks',
        `--namespace=${namespace}`,
        ...given.map(([file]) => `--values=${file}`),
        '--',
        name,
        inCopy(folder),
      ];
      return helm
        ? limit(() =>
            runOnCopy(helm, args, new Map([...copyOf(files), ...given])),
          )
        : missing('helm');
    },
  };
}
