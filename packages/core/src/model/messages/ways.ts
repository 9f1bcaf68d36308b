import { Fact } from './fact';
import { counted, Sentences, Texts } from './voice';

type Next = { next: Fact };
type OfPod = Texts<'pod'>;

/** Shrinking, floors and taught kinds. */
export const WAY_SENTENCES = {
  shrunk: ({ next }: Next, { say }) =>
    `shrunk and still serving. It wakes on use, and ${say(next)}`,
  'on-floor': ({ floor, next }: Next & { floor: number }, { say }) =>
    `still serving at ${floor}, and ${say(next)}`,
  'pods-remain': ({ running, next }: Next & { running: number }, { say }) =>
    `told to sleep, and its operator still runs ${running} of its pods. After that: ${say(next)}`,
  growing: () => 'waking: its pods are growing back',
  'wake-stuck': () => 'waking, but not all of its pods can grow back',
  'belongs-to': ({ kind, name }: Texts<'kind' | 'name'>) =>
    `part of the ${kind} ${name}, and sleeps and wakes with it`,

  'cannot-grow': ({
    pod,
    problem,
    more,
  }: OfPod & { problem: string; more: number }) =>
    `The pod ${pod} ${more > 0 ? `and ${more} more are` : 'is'} still shrunk: ${problem}. Napwake keeps trying. A new pod would have the full size.`,
  'not-resized': ({ pod, problem }: OfPod & { problem?: string }) =>
    `The node of the pod ${pod} did not shrink it${problem ? `: ${problem}` : ' within a minute'}.`,
  'left-shrunk': () => 'Some of its pods were shrunk, and no pause stood.',
  'shrunk-pod-unready': ({ pod }: OfPod) =>
    `The shrunk pod ${pod} stopped being ready.`,
  'resized-by': ({ pod, by }: Texts<'pod' | 'by'>) =>
    `${by} resized the pod ${pod}.`,
  'shrinks-instead': ({ toolName }: Texts<'toolName'>) =>
    `${toolName} undid a pause, so it now sleeps by shrinking, which leaves its replicas alone.`,

  'way-unreadable': ({ setting }: Texts<'setting'>) =>
    `${setting} cannot be read, so it is not known how it should sleep.`,
  'old-crd': () =>
    "Napwake's CRDs are of an older release, so it pauses nothing. Upgrade the chart.",
  'at-floor': ({ floor }: { floor: number }) =>
    `It is at or below its sleep-replicas of ${floor}, so it is left alone.`,
  'last-pod-guards-release': () =>
    'This Rollout keeps one pod, because Argo Rollouts promotes any release that arrives at zero replicas, even a broken one. To save more, set napwake.dev/sleep-mode to shrink. To accept that risk, set napwake.dev/sleep-replicas to 0.',
  'hpa-above-floor': ({ name }: Texts<'name'>) =>
    `The HorizontalPodAutoscaler ${name} would scale it up again, since it leaves only zero alone. Lower its minReplicas in Git, or set sleep-replicas to 0.`,
  'hpa-by-utilisation': ({ name }: Texts<'name'>) =>
    `The HorizontalPodAutoscaler ${name} targets utilisation, so it would take shrunk pods for overloaded, and add more. A target of the type AverageValue would not.`,
  'vpa-resizes': ({ name }: Texts<'name'>) =>
    `The VerticalPodAutoscaler ${name} would resize or evict shrunk pods. With the updateMode Off or Initial it would not.`,
  'autoscaler-unseen': ({ kind, problem }: Texts<'kind' | 'problem'>) =>
    `It may have a ${kind}, which ${problem}.`,
  'kind-cannot-shrink': ({ kind }: Texts<'kind'>) =>
    `A ${kind} cannot be shrunk. To let it sleep in its own way, set its sleep-mode to scale.`,
  'pods-unread': () => 'Napwake is reading its pods.',
  'pods-unreadable': ({ problem }: Texts<'problem'>) =>
    `Its pods cannot be read: ${problem}. Upgrade the chart, which grants that right.`,
  'may-not-shrink': ({ problem }: Texts<'problem'>) =>
    `Napwake may not shrink its pods: ${problem}. An admin can grant that with the chart's value shrink.enabled.`,
  'no-ready-pod': () => 'It has no pod that is ready, so none can be shrunk.',
  'too-many-pods': ({ most }: { most: number }) =>
    `It has more than ${most} pods, which is the limit for shrinking.`,
  'nothing-to-shrink': () =>
    'Its pods request no more than shrink-to, so shrinking would free nothing.',
  'resize-unsupported': ({ pod }: OfPod) =>
    `The node of the pod ${pod} does not resize pods in place. That needs Kubernetes 1.33.`,
  'resize-windows': ({ pod }: OfPod) =>
    `The pod ${pod} runs on Windows, which cannot resize it in place.`,
  'resize-pod-level': ({ pod }: OfPod) =>
    `The pod ${pod} has resources for the pod as a whole, which Napwake does not resize.`,
  'resize-restarts': ({ container }: Texts<'container'>) =>
    `Shrinking would restart the container ${container}: its resizePolicy for cpu is RestartContainer.`,
  'guaranteed-probed': ({ container }: Texts<'container'>) =>
    `Its pods are Guaranteed, so their CPU limit would have to go down too, and that could make the probes of ${container} fail.`,
  'guaranteed-unwatched': () =>
    'Its pods are Guaranteed, so shrinking limits their CPU, and their use cannot be read to end that.',

  'unknown-kind': ({ kind }: Texts<'kind' | 'name'>) =>
    `Napwake knows no kind ${kind}. A WorkloadKind can teach it.`,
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
