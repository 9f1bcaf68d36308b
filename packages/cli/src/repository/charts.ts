import {
  ChartRef,
  dig,
  folderOf,
  Outside,
  Parsed,
  Repository,
  StandIn,
} from '@napwake/core';
import { onPath, repositoryOf, runProgram } from '@napwake/kube';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import pLimit from 'p-limit';
import { coerce, rcompare, satisfies } from 'semver';
import { Parser } from 'tar';
import { UsageError } from '../session/terminal';
import { Checkout } from './checkout';

const MOST_UNPACKED = 100 * 2 ** 20;
const PULL_TIMEOUT_MS = 120_000;
const PULLS_AT_ONCE = 4;

/** A chart's archive has all in one folder. */
async function unpacked(archive: Uint8Array): Promise<Repository> {
  const files: Promise<{ path: string; bytes: Buffer }>[] = [];
  let total = 0;
  const parser: Parser = new Parser({
    strict: true,
    onReadEntry(entry) {
      total += entry.size;
      if (total > MOST_UNPACKED)
        parser.abort(new Error('it has more than 100 MB, which is the limit'));
      else if (entry.type !== 'File') entry.resume();
      else
        files.push(
          entry.concat().then(bytes => ({
            path: entry.path.replace(/^[^/]*\//, ''),
            bytes,
          })),
        );
    },
  });
  await new Promise((resolve, reject) =>
    parser.on('end', resolve).on('error', reject).end(Buffer.from(archive)),
  );
  return repositoryOf(await Promise.all(files));
}

interface Shelved {
  names: string[];
  version: string;
  open(): Promise<Repository>;
}

/** Every chart in a folder, unpacked or as an archive. A chart's own dependencies come after those that stand alone. */
function chartsIn(folder: string): Shelved[] {
  const { repository } = new Checkout(folder, '--charts');
  return repository
    .filesUnder('')
    .sort((a, b) => a.split('/').length - b.split('/').length)
    .flatMap((file): Shelved[] => {
      const home = folderOf(file);
      const read = repository.extras.attachments?.get(
        repository.real(file) ?? '',
      );
      const [, name, version = ''] =
        /([^/]+?)(?:-(v?\d+\.\d+\.\d+[^/]*))?\.(?:tgz|tar\.gz)$/.exec(file) ??
        [];
      if (name && read) {
        const open = () =>
          unpacked(read()).catch(error =>
            Promise.reject(
              new UsageError(
                `--charts: ${file} is not a Helm chart archive: ${error.message}.`,
              ),
            ),
          );
        return [{ names: [name], version, open }];
      }
      if (path.posix.basename(file) !== 'Chart.yaml') return [];
      const about = repository.documentsAt(file)[0]?.value;
      return [
        {
          names: [String(dig(about, 'name')), path.posix.basename(home)],
          version: String(dig(about, 'version')),
          open: async () => repository.only(repository.filesThrough(home)),
        },
      ];
    });
}

/** With the user's own Helm, and so with its repositories, logins and proxy. */
async function pulled({
  name,
  version,
  repository = '',
}: ChartRef): Promise<Repository> {
  const helm = onPath('helm');
  if (!helm) throw new Error('helm is not installed here');
  const home = await mkdtemp(path.join(tmpdir(), 'napwake-pull-'));
  const run = (...args: string[]) =>
    runProgram(helm, args, {
      cwd: home,
      env: process.env,
      timeout: PULL_TIMEOUT_MS,
      hidden: home,
    });
  try {
    const url = repository.replace(/\/+$/, '');
    // Helm keeps a login under the name that the user gave the repository.
    const known: unknown[] = /^https?:/.test(url)
      ? JSON.parse(await run('repo', 'list', '--output=json').catch(() => '[]'))
      : [];
    const alias =
      /^(?:@|alias:)(.+)/.exec(url)?.[1] ??
      dig(
        known.find(one => String(dig(one, 'url')).replace(/\/+$/, '') === url),
        'name',
      );
    const pull = (...args: string[]) =>
      run('pull', ...(version ? [`--version=${version}`] : []), ...args);
    // A registry on this machine often has no certificate.
    if (/^oci:\/\/(localhost|127\.0\.0\.1)[:/]/.test(url))
      await pull('--', `${url}/${name}`).catch(() =>
        pull('--plain-http', '--', `${url}/${name}`),
      );
    else if (url.startsWith('oci://')) await pull('--', `${url}/${name}`);
    else if (!alias) await pull(`--repo=${url}`, '--', name);
    else
      await pull('--', `${alias}/${name}`).catch(() =>
        run('repo', 'update', '--', String(alias)).then(() =>
          pull('--', `${alias}/${name}`),
        ),
      );
    const [file = ''] = await readdir(home);
    return await unpacked(await readFile(path.join(home, file)));
  } finally {
    await rm(home, { recursive: true, force: true });
  }
}

const versionOf = ({ version }: Shelved) =>
  coerce(version, { includePrerelease: true }) ?? '0.0.0';

/** The version that was asked for, from the folders or by a pull. Failing that, the newest that the folders have. */
export function standInsFrom(
  folders: string[],
  mayFetch: boolean,
  onPull: (name: string) => void,
): Outside['chart'] {
  if (folders.length === 0 && !mayFetch) return undefined;
  const shelf = folders
    .flatMap(chartsIn)
    .sort((a, b) => rcompare(versionOf(a), versionOf(b)));
  const opened = new Map<Shelved, Promise<Repository>>();
  const open = (one: Shelved) =>
    opened.get(one) ??
    (opened.set(one, one.open()).get(one) as Promise<Repository>);
  const limit = pLimit(PULLS_AT_ONCE);
  return async (ref): Promise<Parsed<StandIn>> => {
    const { name, version, repository = '' } = ref;
    const named = shelf.filter(({ names }) => names.includes(name));
    const exact = named.find(
      one =>
        !version ||
        !one.version ||
        one.version === version ||
        satisfies(one.version, version, {
          includePrerelease: true,
          loose: true,
        }),
    );
    if (exact) return { ok: true, value: { files: await open(exact) } };
    let problem = mayFetch ? 'Helm cannot pull it from there.' : '';
    if (mayFetch && /^(https?:\/\/|oci:\/\/|@|alias:)/.test(repository))
      try {
        return {
          ok: true,
          value: {
            files: await limit(() => {
              onPull(name);
              return pulled(ref);
            }),
          },
        };
      } catch (error) {
        problem = `Helm did not pull it: ${(error as Error).message}.`;
      }
    const [other] = named;
    return other
      ? {
          ok: true,
          value: { files: await open(other), otherVersion: other.version },
        }
      : { ok: false, problem };
  };
}
