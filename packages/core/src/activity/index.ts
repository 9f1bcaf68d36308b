export * from './cpu';
export * from './presets';
export * from './signals';
