import { OwnPod } from '@napwake/core';
import { existsSync, readFileSync } from 'node:fs';
import { hostname } from 'node:os';
import path from 'node:path';
import { serviceAccountFolder } from './credentials';

/** `undefined` outside a cluster. */
export function findOwnPod(): OwnPod | undefined {
  const file = path.join(serviceAccountFolder(), 'namespace');
  return existsSync(file)
    ? { namespace: readFileSync(file, 'utf8').trim(), name: hostname() }
    : undefined;
}
