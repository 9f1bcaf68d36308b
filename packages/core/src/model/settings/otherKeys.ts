import * as names from '../objects/names';
import { settingNames } from './definitions';

const { ANNOTATION_PREFIX, API_VERSION, IGNORE_PORTS } = names;

/** Keys under `napwake.dev/` that are not settings: the markers, and all that Napwake writes itself. */
export const OTHER_KEYS = Object.values(names)
  .filter(name => name !== API_VERSION && name !== IGNORE_PORTS)
  .flatMap(name =>
    typeof name === 'string' && name.startsWith(ANNOTATION_PREFIX)
      ? [name.slice(ANNOTATION_PREFIX.length)]
      : [],
  )
  .filter(key => key && !settingNames.some(setting => setting === key));
