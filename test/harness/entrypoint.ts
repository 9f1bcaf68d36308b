import { readFileSync } from 'node:fs';
import path from 'node:path';
import { root } from './root';

/** How the image of this package starts Node.js. */
export function entrypointOf(name) {
  const file = path.join(root, 'packages', name, 'Dockerfile');
  const [, entrypoint] = /^ENTRYPOINT (.*)/m.exec(readFileSync(file, 'utf8'));
  const words = JSON.parse(entrypoint);
  return { flags: words.slice(1, -1), program: words.at(-1) };
}
