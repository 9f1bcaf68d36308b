import { Toolbox } from '../gitops/toolbox';
import { Fact } from '../messages/fact';
import { fact } from '../messages/say';
import { DOORMAN, PROTECTED_LABEL } from '../names';
import { parseBoolean } from '../text/boolean';
import { Namespace } from '../workloads/namespace';
import { isPodOf } from '../workloads/ref';
import { Workload } from '../workloads/workload';

/** The pod that this code runs in, when it runs in a cluster. */
export interface OwnPod {
  namespace: string;
  name: string;
}

const SYSTEM_NAMESPACE = /^(kube|openshift|cattle|gke)-/;

/** A label that can only keep a workload awake counts as set unless it clearly says no. */
export function isSetInDoubt(value: string | undefined): boolean {
  if (value === undefined) return false;
  const flag = parseBoolean(value);
  return !flag.ok || flag.value;
}

const repositoriesOf = (workload: Workload) =>
  workload.containers.map(({ image }) =>
    image.replace(/(:[^/@]*)?(@.*)?$/, ''),
  );

const isNamed = ({ labels, name }: Workload, app: string) =>
  [labels['app.kubernetes.io/name'], labels.app, name].includes(app);

/** Why this workload is never paused, whatever opts it in. */
export function protectionOf(
  workload: Workload,
  {
    namespace,
    tools,
    ownPod,
    duty,
  }: { namespace?: Namespace; tools: Toolbox; ownPod?: OwnPod; duty?: Fact },
): Fact | undefined {
  const images = repositoriesOf(workload);
  const runs = (pattern: RegExp | undefined) =>
    pattern && images.some(image => pattern.test(image));
  const partOf = workload.labels['app.kubernetes.io/part-of'];
  const where = { namespace: workload.namespace };
  if (SYSTEM_NAMESPACE.test(workload.namespace))
    return fact('system-namespace', where);
  if (isSetInDoubt(namespace?.labels[PROTECTED_LABEL]))
    return fact('protected-namespace', where);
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
  if (workload.lendsTo) return fact('lends-template', workload.lendsTo);
  if (workload.controlledBy) return fact('controlled', workload.controlledBy);
  return workload.deletesVolumesWhenScaled
    ? fact('deletes-volumes')
    : undefined;
}
