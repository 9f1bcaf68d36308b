import { Fact } from './fact';
import { counted, Sentences, Texts } from './voice';

type Next = { next: Fact };
type OfPod = Texts<'pod'>;

/** Shrinking, floors and taught kinds. */
export const WAY_SENTENCES = {
  shrunk: ({ next }: Next, { say }) =>
    `still running, with lower resource requests. It wakes when it is used, and also ${say(next)}`,
  'on-floor': ({ floor, next }: Next & { floor: number }, { say }) =>
    `scaled down to ${counted(floor, 'replica')} and still serving. It ${say(next)}`,
  'pods-remain': ({ running, next }: Next & { running: number }, { say }) =>
    `falling asleep: its operator still runs ${running} of its pods. After that: ${say(next)}`,
  growing: () =>
    'waking: its pods are getting their full resource requests back',
  'wake-stuck': () =>
    'waking, but some of its pods cannot get their full resource requests back',
  'belongs-to': ({ kind, name }: Texts<'kind' | 'name'>) =>
    `part of the ${kind} ${name}, and sleeps and wakes with it`,

  'cannot-grow': ({
    pod,
    problem,
    more,
  }: OfPod & { problem: string; more: number }) =>
    `The pod ${pod} ${more > 0 ? `and ${more} more still have` : 'still has'} lowered resource requests: ${problem}. Napwake keeps trying. If you delete a pod, its replacement starts with the full requests.`,
  'not-resized': ({ pod, problem }: OfPod & { problem?: string }) =>
    `The node of the pod ${pod} did not shrink it${problem ? `: ${problem}` : ' within a minute'}.`,
  'left-shrunk': () =>
    'Some of its pods still had lowered resource requests, although it was not paused.',
  'shrunk-pod-unready': ({ pod }: OfPod) =>
    `The shrunk pod ${pod} stopped being ready.`,
  'resized-by': ({ pod, by }: Texts<'pod' | 'by'>) =>
    `${by} resized the pod ${pod}.`,
  'shrinks-instead': ({ toolName }: Texts<'toolName'>) =>
    `${toolName} scaled it back up after a pause, so Napwake now shrinks it instead: it lowers the resource requests of its pods, and leaves the replica count alone.`,

  'way-unreadable': ({ setting }: Texts<'setting'>) =>
    `Its ${setting} setting is invalid, so Napwake does not know how to pause it. Correct that setting.`,
  'old-crd': () =>
    "Napwake's CRDs are from an older release, so it pauses nothing. Ask an admin to upgrade Napwake's Helm chart.",
  'at-floor': ({ floor }: { floor: number }) =>
    `It keeps ${counted(floor, 'replica')} while asleep (sleep-replicas), and has no more than that now, so there is nothing to pause.`,
  'last-pod-guards-release': () =>
    'This Rollout keeps one pod, because Argo Rollouts promotes any release that arrives at zero replicas, even a broken one. To save more, set napwake.dev/sleep-mode to shrink. To accept that risk, set napwake.dev/sleep-replicas to 0.',
  'hpa-above-floor': ({ name }: Texts<'name'>) =>
    `The HorizontalPodAutoscaler ${name} would scale it up again, because an HPA stops scaling only at zero replicas. Lower its minReplicas in Git, or set sleep-replicas to 0.`,
  'hpa-by-utilisation': ({ name }: Texts<'name'>) =>
    `The HorizontalPodAutoscaler ${name} targets utilisation, so pods with lowered requests would look overloaded, and it would add more. To allow shrinking, give it a target of the type AverageValue.`,
  'vpa-resizes': ({ name }: Texts<'name'>) =>
    `The VerticalPodAutoscaler ${name} would resize or evict shrunk pods. To allow shrinking, set its updateMode to Off or Initial.`,
  'autoscaler-unseen': ({ kind, problem }: Texts<'kind' | 'problem'>) =>
    `It may have a ${kind}, which ${problem}.`,
  'kind-cannot-shrink': ({ kind }: Texts<'kind'>) =>
    `A ${kind} cannot be shrunk. To let it sleep, set its sleep-mode to scale.`,
  'pods-unread': () => 'Napwake is reading its pods.',
  'pods-unreadable': ({ problem }: Texts<'problem'>) =>
    `Its pods cannot be read: ${problem}. Ask an admin to upgrade Napwake's Helm chart, which grants that permission.`,
  'may-not-shrink': ({ problem }: Texts<'problem'>) =>
    `Napwake is not allowed to shrink its pods: ${problem}. An admin can allow it by setting shrink.enabled in Napwake's Helm chart.`,
  'no-ready-pod': () => 'It has no pod that is ready, so none can be shrunk.',
  'too-many-pods': ({ most }: { most: number }) =>
    `It has more than ${most} pods, which is the limit for shrinking.`,
  'nothing-to-shrink': () =>
    'Its pods request no more than its shrink-to setting, so shrinking would free nothing.',
  'resize-unsupported': ({ pod }: OfPod) =>
    `The node of the pod ${pod} does not resize pods in place. That needs Kubernetes 1.33.`,
  'resize-windows': ({ pod }: OfPod) =>
    `The pod ${pod} runs on Windows, which cannot resize it in place.`,
  'resize-pod-level': ({ pod }: OfPod) =>
    `The pod ${pod} has resources for the pod as a whole, which Napwake does not resize.`,
  'resize-restarts': ({ container }: Texts<'container'>) =>
    `Shrinking would restart the container ${container}: its resizePolicy for cpu is RestartContainer.`,
  'guaranteed-probed': ({ container }: Texts<'container'>) =>
    `Its pods have the QoS class Guaranteed, so their CPU limit would have to go down too, and that could make the probes of ${container} fail.`,
  'guaranteed-unwatched': () =>
    'Its pods have the QoS class Guaranteed, so shrinking also lowers their CPU limit. Napwake cannot read their CPU use, so it would not know when to raise the limit again.',

  'unknown-kind': ({ kind }: Texts<'kind' | 'name'>) =>
    `Napwake does not know how to pause the kind ${kind}. An admin can add it with a WorkloadKind resource.`,
  'kind-retired': ({ kind }: Texts<'kind'>) =>
    `The WorkloadKind for ${kind} has changed, or is no longer in use.`,
  'shrink-loop': ({ replaced }: { replaced: number }) =>
    `${replaced} shrunk pods were replaced during this pause, so Napwake leaves new pods at their full size until the next one. A node autoscaler such as Karpenter may be evicting them, since their node looks empty. To prevent that, put karpenter.sh/do-not-disrupt: "true" on the pod template, or set consolidationPolicy: WhenEmpty on the NodePool.`,
  'budget-blocks-drain': ({
    budget,
    floor,
  }: {
    budget: string;
    floor: number;
  }) =>
    `While it sleeps at ${counted(floor, 'replica')}, the PodDisruptionBudget ${budget} allows no eviction, so the nodes of its pods cannot be drained or removed. Give the budget maxUnavailable: 1, or raise sleep-replicas.`,
  'budgets-unseen': ({ problem }: Texts<'problem'>) =>
    `Napwake does not know whether a PodDisruptionBudget blocks node drains while it sleeps, because the budgets ${problem}.`,
} satisfies Sentences;
