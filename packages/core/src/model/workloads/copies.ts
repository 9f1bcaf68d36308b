import { deployment } from '../kinds/deployment';
import { statefulSet } from '../kinds/statefulSet';
import { WorkloadRef } from './ref';
import { Workload } from './workload';

interface Copier {
  tool: string;
  /** What a copy's name has after its original's. */
  suffix: string;
  made(copy: Workload): boolean;
  /** What it may have copied, where that need not be the copy's own kind. */
  kinds?: string[];
}

/** Tools that keep a workload at zero, and serve from a copy of it. */
const COPIERS: Copier[] = [
  {
    tool: 'Flagger',
    suffix: '-primary',
    made: ({ controlledBy }) => controlledBy?.kind === 'Canary',
  },
  {
    tool: 'Okteto',
    suffix: '-okteto',
    made: ({ labels }) => 'dev.okteto.com/clone' in labels,
  },
  {
    tool: 'DevSpace',
    suffix: '-devspace',
    made: ({ podLabels }) => 'devspace.sh/replaced' in podLabels,
    kinds: [deployment.kind, statefulSet.kind],
  },
];

const copierOf = (copy: Workload) =>
  COPIERS.find(({ suffix, made }) => copy.name.endsWith(suffix) && made(copy));

/** The workloads that this one may serve in place of. Most have none. */
export function originalsOf(copy: Workload): WorkloadRef[] {
  const copier = copierOf(copy);
  if (!copier) return [];
  const { namespace } = copy;
  const name = copy.name.slice(0, -copier.suffix.length);
  return (copier.kinds ?? [copy.kind]).map(kind => ({ namespace, kind, name }));
}

/**
 * The original is the one that people name, opt in and give dependencies, so it runs while its copy does. It is
 * never paused, since its tool decides its count.
 */
export function withCopy(original: Workload, copy: Workload): Workload {
  const copyRef = { kind: copy.kind, name: copy.name };
  return {
    ...original,
    servedBy: { ...copyRef, tool: copierOf(copy)?.tool ?? '' },
    controlledBy: original.controlledBy ?? copy.controlledBy ?? copyRef,
    parts: [copyRef],
    replicas: original.replicas + copy.replicas,
    readyReplicas: original.readyReplicas + copy.readyReplicas,
    podsRefused: copy.podsRefused,
    awaitsPods: copy.awaitsPods,
  };
}
