export * from './adapter';
export * from './cronRuns';
export * from './definition';
export * from './kinds';
export * from './taught';
export * from './workloadKind';
