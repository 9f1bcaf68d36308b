import { parseQuantity } from './quantity';
import { dig, listAt } from './schema';

/** Amounts by resource name, as Kubernetes counts them: `cpu` in cores and `memory` in bytes. */
export type Resources = Record<string, number>;

function combined(
  all: Resources[],
  join: (a: number, b: number) => number,
): Resources {
  const result = new Map<string, number>();
  for (const [name, amount] of all.flatMap(Object.entries))
    result.set(name, join(result.get(name) ?? 0, amount));
  return Object.fromEntries(result);
}

export const sumOfResources = (all: Resources[]) =>
  combined(all, (a, b) => a + b);

export const resourcesTimes = (
  resources: Resources,
  factor: number,
): Resources =>
  Object.fromEntries(
    Object.entries(resources).map(([name, amount]) => [name, amount * factor]),
  );

export const resourcesIn = (list: unknown): Resources =>
  Object.fromEntries(
    Object.entries(list ?? {}).map(([name, text]) => [
      name,
      parseQuantity(text) ?? 0,
    ]),
  );

/** Such as `nvidia.com/gpu`. */
const isExtended = (name: string) => name.includes('/');

export const extendedIn = (resources: Resources): Resources =>
  Object.fromEntries(
    Object.entries(resources).filter(([name]) => isExtended(name)),
  );

/** Kubernetes takes a limit as the request when there is none. */
const requestsIn = (holder: unknown): Resources => ({
  ...resourcesIn(dig(holder, 'resources', 'limits')),
  ...resourcesIn(dig(holder, 'resources', 'requests')),
});

/** What the scheduler sets aside for a pod of this spec. */
export function reservedFor(spec: unknown): Resources {
  const sidecars: Resources[] = [];
  const starts: Resources[] = [];
  for (const container of listAt(spec, 'initContainers')) {
    if (dig(container, 'restartPolicy') === 'Always')
      sidecars.push(requestsIn(container));
    else starts.push(sumOfResources([...sidecars, requestsIn(container)]));
  }
  const running = sumOfResources([
    ...sidecars,
    ...listAt(spec, 'containers').map(requestsIn),
  ]);
  return sumOfResources([
    {
      ...combined([running, ...starts], Math.max),
      ...resourcesIn(dig(spec, 'resources', 'requests')),
    },
    resourcesIn(dig(spec, 'overhead')),
  ]);
}

const asksForExtended = (container: unknown) =>
  ['requests', 'limits'].some(list =>
    Object.keys(dig(container, 'resources', list) ?? {}).some(isExtended),
  );

/** As `reservedFor`, if there is more to it than the containers' CPU and memory. */
export function reservedBeyondContainers(spec: unknown): Resources | undefined {
  const hasMore =
    ['initContainers', 'overhead', 'resources'].some(field =>
      dig(spec, field),
    ) || listAt(spec, 'containers').some(asksForExtended);
  return hasMore ? reservedFor(spec) : undefined;
}
