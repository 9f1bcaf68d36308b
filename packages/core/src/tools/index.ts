export { builtInTools } from './builtInTools';
