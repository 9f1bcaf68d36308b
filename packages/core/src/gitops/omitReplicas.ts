import { toYaml } from '../text/yaml';
import { apiVersionOf, fieldOf } from '../workloads/kinds';
import { Workload } from '../workloads/workload';
import { Fix } from './assessment';
import { exactly } from './patchTargets';
import { DIP_TO_ONE, STARTS_AT_ONE } from './sideEffects';

/** `replicas: null` works whether or not the field is there, where `op: remove` fails the build. */
export function removalPatch({ kind, name }: Workload) {
  const patch = toYaml({
    apiVersion: apiVersionOf(kind),
    kind,
    metadata: { name },
    spec: { [fieldOf({ kind })]: null },
  });
  return { target: { kind, name: exactly(name) }, patch };
}

export function leaveOutFix(
  { kind, name, namespace }: Workload,
  where: string,
  sideEffects: string[] = [],
): Fix {
  const head = toYaml({
    apiVersion: apiVersionOf(kind),
    kind,
    metadata: { name, namespace },
  });
  return {
    id: 'omit-replicas',
    title: 'Leave replicas out',
    where,
    yaml: `${head}spec:\n  # Delete the ${fieldOf({ kind })} line, and keep the rest.\n`,
    sideEffects: [DIP_TO_ONE, STARTS_AT_ONE, ...sideEffects],
  };
}
