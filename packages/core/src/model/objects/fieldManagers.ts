import { z } from 'zod';
import { ANNOTATION_PREFIX } from './names';
import { dig, managedFieldsSchema } from './schema';

/** One entry of `metadata.managedFields`, cut to the fields that Napwake talks about. */
export interface FieldManager {
  name: string;
  /** Server-side apply, as opposed to an update or a patch. */
  applies: boolean;
  throughScale: boolean;
  time?: string;
  /** The field that a pause changes, whatever its name. */
  ownsReplicas: boolean;
  /** Container names, by what the manager owns of them. */
  containers: string[];
  images: string[];
  resources: string[];
  annotations: string[];
  /** Only those under `napwake.dev/`. */
  labels?: string[];
}

const keysOf = (fields: unknown) =>
  typeof fields === 'object' && fields !== null ? Object.keys(fields) : [];

function ownedContainers(podSpec: unknown) {
  const owned = {
    containers: [] as string[],
    images: [] as string[],
    resources: [] as string[],
  };
  for (const list of ['f:containers', 'f:initContainers']) {
    for (const key of keysOf(dig(podSpec, list))) {
      const name = /^k:\{"name":"(.*)"\}$/.exec(key)?.[1];
      if (name === undefined) continue;
      const fields = dig(podSpec, list, key);
      if (dig(fields, 'f:name')) owned.containers.push(name);
      if (dig(fields, 'f:image')) owned.images.push(name);
      if (keysOf(dig(fields, 'f:resources')).some(field => field !== '.'))
        owned.resources.push(name);
    }
  }
  return owned;
}

export function readFieldManagers(
  entries: z.infer<typeof managedFieldsSchema>,
  path = ['spec', 'replicas'],
): FieldManager[] {
  const fields = path.map(part => `f:${part}`);
  return entries.map(({ manager, operation, subresource, time, fieldsV1 }) => {
    const template = dig(fieldsV1, 'f:spec', 'f:template');
    return {
      name: manager,
      applies: operation === 'Apply',
      throughScale: subresource === 'scale',
      time,
      ownsReplicas: dig(fieldsV1, ...fields) !== undefined,
      ...ownedContainers(dig(template, 'f:spec')),
      annotations: [fieldsV1, template]
        .flatMap(holder => keysOf(dig(holder, 'f:metadata', 'f:annotations')))
        .filter(key => key.startsWith('f:'))
        .map(key => key.slice(2)),
      labels: keysOf(dig(fieldsV1, 'f:metadata', 'f:labels'))
        .map(key => key.slice(2))
        .filter(key => key.startsWith(ANNOTATION_PREFIX)),
    };
  });
}
