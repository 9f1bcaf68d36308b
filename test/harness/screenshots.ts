import path from 'node:path';
import { root } from './root';

/** Kept under test-results, for people to look at. */
export const screenshot = (page, name) =>
  page.screenshot({
    path: path.join(root, 'test-results/screenshots', `${name}.png`),
    animations: 'disabled',
  });
