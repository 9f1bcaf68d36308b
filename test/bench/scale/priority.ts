import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readlinkSync, writeFileSync } from 'node:fs';
import { constants, setPriority } from 'node:os';

const { PRIORITY_LOW } = constants.priority;

const processesIn = folder =>
  execFileSync('pgrep', ['-x', 'etcd|kube-apiserver'], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .filter(pid => readlinkSync(`/proc/${pid}/cwd`) === folder);

/** A real cluster's control plane takes no processor time from the portal, so this one gets only what is left. For Linux. */
export function giveWay({ plane }) {
  for (const pid of processesIn(plane.folder)) {
    for (const thread of readdirSync(`/proc/${pid}/task`))
      setPriority(Number(thread), PRIORITY_LOW);
    // With autogroups, Linux weighs sessions against each other first.
    if (existsSync(`/proc/${pid}/autogroup`))
      writeFileSync(`/proc/${pid}/autogroup`, String(PRIORITY_LOW));
  }
}
