export * from './bypasses';
export * from './objects';
export * from './routing';
