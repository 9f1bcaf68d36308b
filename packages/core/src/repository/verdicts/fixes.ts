import { apiVersionOf, nested, toYaml, Workload } from '../../model';
import { Fix } from '../descriptors/assessment';
import { exactly } from '../kustomize/targets';

const DIP_TO_ONE =
  'The deploy that removes replicas sets the workload to one replica, and it stays at one until you or an autoscaler scale it back. Later deploys leave the replica count alone.';
const STARTS_AT_ONE =
  'When the workload is deleted and created again, it starts with one replica.';
export const REPLICAS_LIST =
  'If a kustomization has a replicas list, remove this workload from it too, or the list puts the field back.';

/** What comes of taking a count out of Git. A switch has no such effects. */
export const effectsOfRemoval = ({ way }: Workload, ...more: string[]) =>
  way.countsPods ? [DIP_TO_ONE, STARTS_AT_ONE, ...more] : [];

export const onlyAtCreation = ({ way }: Workload) =>
  `After this change, the value of ${way.field} in Git is used only when the workload is first created.`;

/** A manifest of the workload that has nothing but `value`, in the field that a pause changes. */
export function objectWith(
  workload: Workload,
  metadata: object,
  value: unknown,
) {
  const part = nested(workload.way.path, value) as {
    metadata?: object;
    spec?: object;
  };
  return {
    apiVersion: apiVersionOf(workload),
    kind: workload.kind,
    metadata: { ...metadata, ...part.metadata },
    ...(part.spec && { spec: part.spec }),
  };
}

/** `replicas: null` works whether or not the field is there, where `op: remove` fails the build. */
export function removalPatch(workload: Workload) {
  const { kind, name } = workload;
  const patch = toYaml(objectWith(workload, { name }, null));
  return { target: { kind, name: exactly(name) }, patch };
}

/**
 * The fix that every tool has. `where` names the manifest.
 * @public
 */
export function leaveOutFix(
  workload: Workload,
  where: string,
  ...sideEffects: string[]
): Fix {
  const { name, namespace, way } = workload;
  const manifest = toYaml(objectWith(workload, { name, namespace }, null));
  return {
    id: 'omit-replicas',
    removesField: true,
    title: `Remove ${way.field} from the manifest`,
    where,
    yaml: manifest.replace(
      /\S.*\n$/,
      () => `# Delete the ${way.field} line, and keep the rest.\n`,
    ),
    sideEffects: effectsOfRemoval(workload, ...sideEffects),
  };
}
