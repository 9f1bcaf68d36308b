export * from './emergencyStop';
export * from './policy';
