export * from './graph';
export * from './mentions';
export * from './neighbours';
