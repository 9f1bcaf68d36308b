export * from './bypasses';
export * from './networkPolicy';
export * from './objects';
export * from './reach';
export * from './routing';
