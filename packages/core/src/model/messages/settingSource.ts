/**
 * Where a setting comes from.
 * @public
 */
export interface SettingSource {
  kind:
    | 'ManagedWorkload'
    | 'workload'
    | 'entity'
    | 'Namespace'
    | 'SleepPolicy'
    | 'app-config'
    | 'default';
  name?: string;
  /** If the source is an entity, the file that defines that entity. */
  file?: string;
}

/** @public */
export interface Setting {
  name: string;
  value: string;
  source: SettingSource;
}

export function describeSource({ kind, name }: SettingSource): string {
  if (kind === 'app-config')
    return "the portal's configuration (napwake.defaults)";
  if (kind === 'default') return "Napwake's defaults";
  return name === undefined ? `the ${kind}` : `${kind} ${name}`;
}
