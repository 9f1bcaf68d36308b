import { FilesToRender, Renderer } from '@napwake/core';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { availableParallelism, tmpdir } from 'node:os';
import path from 'node:path';
import pLimit from 'p-limit';
import { onPath, runProgram } from './programs';

const TIMEOUT_MS = 30_000;
const COPY = 'repository';

async function copyOf(files: FilesToRender): Promise<string> {
  const home = await mkdtemp(path.join(tmpdir(), 'napwake-render-'));
  const root = path.join(home, COPY);
  try {
    for (const [name, content] of files) {
      const file = path.join(root, name);
      if (!file.startsWith(root + path.sep))
        throw new Error(`${name} is outside the repository`);
      await mkdir(path.dirname(file), { recursive: true });
      await writeFile(file, content);
    }
    return home;
  } catch (error) {
    await rm(home, { recursive: true, force: true });
    throw error;
  }
}

/** With no PATH it finds no git, and with an empty home no plugin, kubeconfig or credential. It ends too soon to gain by collecting garbage. */
const runIn = (home: string, program: string, args: string[]) =>
  runProgram(program, args, {
    cwd: home,
    env: { PATH: '', HOME: path.join(home, 'home'), TMPDIR: home, GOGC: '400' },
    timeout: TIMEOUT_MS,
    hidden: `${home}/${COPY}/`,
  });

/** The kustomize and the helm on PATH. kubectl has a kustomize built in. `lacked` are those that were needed and are not there. */
export function installedRenderer(): Renderer & {
  lacked: ReadonlySet<string>;
} {
  const lacked = new Set<string>();
  // One more than there are cores, since each also waits for its files.
  const limit = pLimit(availableParallelism() + 1);
  const copies = new Map<
    FilesToRender,
    { home?: Promise<string>; users: number }
  >();
  const [kustomize, kubectl, helm] = ['kustomize', 'kubectl', 'helm'].map(
    onPath,
  );
  let calls = 0;
  const missing = (name: string) => {
    lacked.add(name);
    return Promise.reject(new Error(`${name} is not installed here`));
  };

  async function withCopy(
    files: FilesToRender,
    work: (home: string) => Promise<string>,
  ): Promise<string> {
    const copy = copies.get(files) ?? { users: 0 };
    copies.set(files, copy);
    copy.users++;
    try {
      return await limit(async () => work(await (copy.home ??= copyOf(files))));
    } finally {
      if (--copy.users === 0) {
        copies.delete(files);
        await copy.home?.then(
          home => rm(home, { recursive: true, force: true }),
          () => {},
        );
      }
    }
  }

  return {
    lacked,
    kustomize(files, folder) {
      const program = kustomize ?? kubectl;
      // Flux loads files from outside a kustomization's folder, and core has checked that each is in the copy.
      const args = [
        kustomize ? 'build' : 'kustomize',
        '--load-restrictor=LoadRestrictionsNone',
        `./${COPY}/${folder}`,
      ];
      return program
        ? withCopy(files, home => runIn(home, program, args))
        : missing('kustomize');
    },
    helm(files, { name, namespace, values, options }) {
      if (!helm) return missing('helm');
      return withCopy(files, async home => {
        const given = values.map(text => ({
          file: `values-${calls++}.yaml`,
          text,
        }));
        await Promise.all(
          given.map(({ file, text }) => writeFile(path.join(home, file), text)),
        );
        return runIn(home, helm, [
          'template',
          // A schema may refer to others by URL.
          '--skip-schema-validation',
          '--no-hooks',
          `--namespace=${namespace}`,
          ...given.map(({ file }) => `--values=${file}`),
          ...options.map(([option, value]) => `--${option}=${value}`),
          '--',
          name,
          `./${COPY}`,
        ]);
      });
    },
  };
}
