/**
 * Napwake, for the legacy frontend system. The new system's plugin is in `/alpha`.
 *
 * @packageDocumentation
 */

export { napwakeApiRef } from './data/api';
export type { NapwakeApi } from './data/api';
export { isNapwakeAvailable } from './data/availability';
export {
  EntityNapwakeCard,
  EntityNapwakeContent,
  EntityNapwakePicker,
  NapwakePage,
  napwakePlugin,
} from './legacy';

export { createNapwakeColumn } from './catalog/column';
export { napwakeTranslationRef } from './text/translation';
