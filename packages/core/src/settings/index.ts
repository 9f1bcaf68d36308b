export * from './keys';
export * from './resolve';
export * from './settingsOf';
export * from './source';
