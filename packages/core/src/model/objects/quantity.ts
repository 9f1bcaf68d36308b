const DECIMAL: Record<string, number> = {
  n: -9,
  u: -6,
  m: -3,
  '': 0,
  k: 3,
  M: 6,
  G: 9,
  T: 12,
  P: 15,
  E: 18,
};
const BINARY = ['Ki', 'Mi', 'Gi', 'Ti', 'Pi', 'Ei'];

/** A Kubernetes quantity, in cores or bytes. */
export function parseQuantity(quantity: unknown): number | undefined {
  const [, number, suffix = ''] =
    /^([+-]?(?:\d+\.?\d*|\.\d+))([eE][+-]?\d+|[KMGTPE]i|[numkMGTPE])?$/.exec(
      String(quantity).trim(),
    ) ?? [];
  if (number === undefined) return undefined;
  if (BINARY.includes(suffix))
    return Number(number) * 1024 ** (BINARY.indexOf(suffix) + 1);
  return Number(`${number}e${DECIMAL[suffix] ?? suffix.slice(1)}`);
}

export const GIB = 2 ** 30;
