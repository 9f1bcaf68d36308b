import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { listOf, napwake } from '../harness/cli';
import { argoConfig } from '../harness/objects';

const folders = [];
afterEach(() =>
  folders.splice(0).forEach(folder => rmSync(folder, { recursive: true })),
);

/** In place of a file's text, `{ link }` makes a symbolic link. */
export function checkoutOf(files) {
  const folder = mkdtempSync(path.join(tmpdir(), 'napwake-repo-'));
  folders.push(folder);
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    if (Object.hasOwn(text, 'link'))
      symlinkSync(text.link, path.join(folder, name));
    else writeFileSync(path.join(folder, name), text);
  }
  const read = () =>
    Object.fromEntries(
      readdirSync(folder, { recursive: true, withFileTypes: true })
        .filter(entry => entry.isFile())
        .map(({ parentPath, name }) => [
          path.relative(folder, path.join(parentPath, name)),
          readFileSync(path.join(parentPath, name), 'utf8'),
        ]),
    );
  /** `objects` are the cluster's. */
  const fix = (objects, args, scope = ['-n', 'staging']) =>
    napwake(
      [
        'fix',
        '--repo',
        folder,
        '-f',
        '-',
        ...scope,
        ...args.split(' ').filter(Boolean),
      ],
      JSON.stringify(listOf([argoConfig(), ...objects])),
    );
  const alone =
    command =>
    (args = '', objects = undefined) =>
      napwake(
        [
          command,
          '--repo',
          folder,
          ...(objects ? ['-f', '-'] : []),
          ...args.split(' ').filter(Boolean),
        ],
        objects && JSON.stringify(listOf(objects)),
      );
  /** Each workload as "environment namespace/name verdict", and the cause of each gap. */
  async function survey(args = '', objects = undefined) {
    const { workloads, gaps } = (
      await alone('check')(`${args} -o json`, objects)
    ).json();
    return {
      workloads: workloads
        .map(
          one =>
            `${one.environment} ${one.namespace}/${one.name} ${one.verdict}`,
        )
        .sort(),
      gaps: [...new Set(gaps.map(({ cause }) => cause))].sort(),
    };
  }
  return {
    folder,
    read,
    fix,
    check: alone('check'),
    fixAlone: alone('fix'),
    survey,
  };
}
