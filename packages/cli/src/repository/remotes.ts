import { isSameRepository, repositoryName } from '@napwake/core';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';

/** The repositories that a checkout is a clone of. A plain folder has none. */
export function remotesOf(folder: string): string[] {
  if (!existsSync(path.join(folder, '.git'))) return [];
  const {
    stdout: lines,
    stderr,
    status,
    error,
  } = spawnSync('git', ['-C', folder, 'remote', '--verbose'], {
    encoding: 'utf8',
  });
  if (status !== 0)
    throw new Error(
      `git cannot list the remotes of ${folder}: ${error?.message ?? stderr.trim()}. To go on without that check, add --any-remote.`,
    );
  return [
    ...new Set(
      [...lines.matchAll(/\t(.+) \(fetch\)/g)].map(([, url = '']) =>
        repositoryName(url),
      ),
    ),
  ];
}

/** A CI job's image may have no git, or not trust the folder. */
export function remotesIfAny(folder: string): string[] {
  try {
    return remotesOf(folder);
  } catch {
    return [];
  }
}

/** Only if both are known, and none is the same. */
export const whyWrongRepository = (remotes: string[], sources: string[]) =>
  remotes.length > 0 &&
  sources.length > 0 &&
  !remotes.some(remote =>
    sources.some(source => isSameRepository(source, remote)),
  )
    ? `This is a clone of ${remotes.join(' and ')}, and the cluster deploys from ${sources.join(' and ')}. If the fix belongs here all the same, add --any-remote.`
    : undefined;
