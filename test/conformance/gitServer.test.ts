import { Git } from '@napwake/sandbox';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { startGitProcess } from './gitHosts';

it('the Git server for real clusters serves a clone', async () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'napwake-git-'));
  const git = new Git(
    path.join(folder, 'deploy.git'),
    path.join(folder, 'unused'),
  );
  await git.init();
  const server = await startGitProcess(folder);
  const run = (...args) =>
    String(
      execFileSync('git', ['-C', folder, ...args], {
        stdio: 'pipe',
        env: { PATH: process.env.PATH },
      }),
    );
  try {
    run('clone', `${server.url}/deploy.git`, 'cloned');
    expect(run('-C', 'cloned', 'log', '--format=%s')).toBe('Begin\n');
  } finally {
    server.stop();
    rmSync(folder, { recursive: true });
  }
});
