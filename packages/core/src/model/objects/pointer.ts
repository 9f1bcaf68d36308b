/** As RFC 6901 spells it. */
export const pointerTo = (path: readonly (string | number)[]) =>
  path
    .map(part => `/${String(part).replaceAll('~', '~0').replaceAll('/', '~1')}`)
    .join('');

export const pathAt = (pointer: string) =>
  pointer
    .split('/')
    .slice(1)
    .map(part => part.replaceAll('~1', '/').replaceAll('~0', '~'));

/** An object that has nothing but `value`, at `path`. */
export const nested = (path: (string | number)[], value: unknown) =>
  path.reduceRight((inner, key) => ({ [key]: inner }), value);
