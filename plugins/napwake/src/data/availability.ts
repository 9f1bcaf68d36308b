import { Entity } from '@backstage/catalog-model';

/**
 * Every Component and System has the tab. A Resource has it once it names workloads.
 * @public
 */
export function isNapwakeAvailable({ kind, metadata }: Entity): boolean {
  const namesWorkloads = Object.keys(metadata.annotations ?? {}).some(key =>
    key.startsWith('backstage.io/kubernetes-'),
  );
  return (
    /^(component|system)$/i.test(kind) ||
    (/^resource$/i.test(kind) && namesWorkloads)
  );
}
