import { setFlagsFromString } from 'node:v8';

/** With a large heap and little garbage, V8 would collect the whole of it every few seconds, and calls wait for that. */
export const spaceOutCollections = () =>
  setFlagsFromString('--heap-growing-percent=50');
