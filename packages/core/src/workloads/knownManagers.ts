import { FieldManager } from './fieldManagers';

/** @public */
export type GitOpsTool =
  'argocd' | 'flux' | 'fleet' | 'kapp' | 'kluctl' | 'helm';

export const TOOL_NAMES: Record<GitOpsTool, string> = {
  argocd: 'Argo CD',
  flux: 'Flux',
  fleet: 'Fleet',
  kapp: 'kapp',
  kluctl: 'Kluctl',
  helm: 'Helm',
};

export const gitOpsTools = Object.keys(TOOL_NAMES) as GitOpsTool[];

const TOOL_MANAGERS = new Map<string, GitOpsTool>([
  ['argocd-controller', 'argocd'],
  ['argocd-application-controller', 'argocd'],
  ['kustomize-controller', 'flux'],
  ['helm-controller', 'flux'],
  ['fleetagent', 'fleet'],
  ['kapp', 'kapp'],
  ['kluctl', 'kluctl'],
  ['helm', 'helm'],
]);

export const toolOfManager = (name: string) => TOOL_MANAGERS.get(name);

/** Plain Helm acts only when somebody upgrades, so it never counts as fighting. */
export const isGitOps = (
  tool: GitOpsTool | null | undefined,
): tool is Exclude<GitOpsTool, 'helm'> =>
  tool !== null && tool !== undefined && tool !== 'helm';

const OTHER_MANAGERS: [RegExp, string][] = [
  [/^napwake$/, 'Napwake'],
  [/^kube-controller-manager$/, 'Kubernetes itself'],
  [/^horizontal-pod-autoscaler/, 'a HorizontalPodAutoscaler'],
  [/^keda/, 'KEDA'],
  [/^(vpa|vertical-pod-autoscaler)/, 'the Vertical Pod Autoscaler'],
  [/^(istio|pilot-discovery)/, 'the Istio service mesh'],
  [/^linkerd/, 'the Linkerd service mesh'],
  [/^consul/, 'the Consul service mesh'],
  [/^kuma/, 'the Kuma service mesh'],
  [/^(cert-manager|cainjector)/, 'cert-manager'],
  [/^rollouts-controller$/, 'Argo Rollouts'],
  [/^argocd-server$/, "someone in Argo CD's UI or CLI"],
  [/^kubectl-client-side-apply$/, 'kubectl apply'],
  [/^kubectl/, 'someone with kubectl'],
];

/** A well-known field manager in plain words. */
export function describeManager({
  name,
  throughScale,
}: Pick<FieldManager, 'name' | 'throughScale'>): string | undefined {
  const tool = toolOfManager(name);
  if (tool) return TOOL_NAMES[tool];
  if (name === 'kube-controller-manager' && throughScale)
    return 'a HorizontalPodAutoscaler';
  return OTHER_MANAGERS.find(([pattern]) => pattern.test(name))?.[1];
}

/** Who owns `spec.replicas`. Of several owners, a GitOps tool is the one worth naming. */
export function replicasOwner(
  managers: FieldManager[],
): FieldManager | undefined {
  const owners = managers.filter(manager => manager.ownsReplicas);
  return (
    owners.find(owner => isGitOps(toolOfManager(owner.name))) ?? owners.at(-1)
  );
}
