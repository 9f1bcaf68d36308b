import { createHash } from 'node:crypto';

export const hashOf = (...parts: unknown[]) =>
  createHash('sha1').update(JSON.stringify(parts)).digest('hex');
