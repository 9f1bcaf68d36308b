import {
  Carriers,
  DOORMAN,
  Fact,
  fact,
  findMarker,
  isPodOf,
  isProtected,
  lacksOwnLabel,
  Workload,
} from '../../model';
import { Toolbox } from '../../repository';
import { infrastructureRoleOf, repositoriesOf } from './infrastructure';

/** The pod that this code runs in, when it runs in a cluster. */
export interface OwnPod {
  namespace: string;
  name: string;
}

const SYSTEM_NAMESPACE = /^(kube|openshift|cattle|gke)-/;

const isNamed = ({ labels, name }: Workload, app: string) =>
  [labels['app.kubernetes.io/name'], labels.app, name].includes(app);

/** Why this workload is never paused, whatever opts it in. */
export function protectionOf(
  workload: Workload,
  {
    tools,
    ownPod,
    duty,
    ...carriers
  }: Omit<Carriers, 'workload'> & {
    tools: Toolbox;
    ownPod?: OwnPod;
    duty?: Fact;
  },
): Fact | undefined {
  const images = repositoriesOf(workload);
  const runs = (pattern: RegExp | undefined) =>
    pattern && images.some(image => pattern.test(image));
  const partOf = workload.labels['app.kubernetes.io/part-of'];
  const where = { namespace: workload.namespace };
  if (SYSTEM_NAMESPACE.test(workload.namespace))
    return fact('system-namespace', where);
  const source = findMarker({ ...carriers, workload }, isProtected);
  if (source)
    return source.kind === 'Namespace'
      ? fact('protected-namespace', where)
      : fact('protected-by', { source });
  if (
    (ownPod?.namespace === workload.namespace &&
      isPodOf(workload, ownPod.name)) ||
    isNamed(workload, 'backstage') ||
    runs(/(^|\/)backstage$/)
  )
    return fact('is-backstage');
  if (isNamed(workload, DOORMAN)) return fact('is-doorman');
  if (
    tools.all.some(
      tool => (partOf && tool.partOf === partOf) || runs(tool.images),
    )
  )
    return fact('is-gitops-controller');
  if (partOf === 'keda-operator' || runs(/(^|\/)keda(-metrics-apiserver)?$/))
    return fact('is-keda');
  if (partOf === 'argo-rollouts' || runs(/(^|\/)argo-rollouts$/))
    return fact('is-rollouts-controller');
  if (duty) return duty;
  if (workload.ofKind.isRetired)
    return fact('kind-retired', { kind: workload.kind });
  if (workload.servedBy) return fact('served-by-copy', workload.servedBy);
  if (workload.lendsTo) return fact('lends-template', workload.lendsTo);
  if (workload.controlledBy) return fact('controlled', workload.controlledBy);
  // Only now, since an operator's image may also run in the pods that it makes.
  const role = infrastructureRoleOf(workload);
  if (role) return role;
  if (lacksOwnLabel(workload))
    return fact('needs-own-label', { kind: workload.kind });
  return workload.deletesVolumesWhenScaled
    ? fact('deletes-volumes')
    : undefined;
}
