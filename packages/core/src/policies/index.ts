export * from './atOnce';
export * from './emergencyStop';
export * from './policy';
