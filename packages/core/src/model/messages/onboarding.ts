import {
  IGNORE_LABEL,
  KUBERNETES_ID,
  MANAGED,
  PROTECTED_LABEL,
} from '../objects/names';
import { describeSource, SettingSource } from './settingSource';
import { Sentences, Texts } from './voice';

type Marker = { source: SettingSource };

/** Why Napwake leaves a workload alone. */
export const ONBOARDING_SENTENCES = {
  'system-namespace': ({ namespace }: Texts<'namespace'>) =>
    `${namespace} is a system namespace, which is never paused.`,
  'protected-namespace': ({ namespace }: Texts<'namespace'>) =>
    `The namespace ${namespace} is marked ${PROTECTED_LABEL}, so nothing in it is paused.`,
  'protected-by': ({ source }: Marker) =>
    `Napwake never pauses this workload, because ${describeSource(source)} is marked ${PROTECTED_LABEL}.`,
  'is-backstage': () =>
    'This is Backstage itself: asleep, it could wake nothing.',
  'is-doorman': () => "This is Napwake's doorman, which must stay awake.",
  'is-gitops-controller': () =>
    'This is part of a GitOps controller, which is never paused.',
  'is-keda': () =>
    'This is KEDA: asleep, it could scale nothing, and no workload of its would wake.',
  'is-rollouts-controller': () =>
    'This is the controller of Argo Rollouts: asleep, it could start no Rollout.',
  'is-node-autoscaler': () =>
    'This is a cluster autoscaler, which Napwake never pauses: without it, pods that wake may find no node.',
  'is-ingress-controller': () =>
    'This is an ingress or gateway controller, which Napwake never pauses: requests reach other workloads through it.',
  'is-storage-controller': () =>
    'This is a storage (CSI) controller, which Napwake never pauses: without it, pods that wake may not get their volumes.',
  'is-dns-controller': () =>
    'This is a DNS server or controller, which Napwake never pauses: other workloads are found through it.',
  'is-operator': () =>
    'This is an operator, which Napwake never pauses: without it, the resources that it runs could not be woken or changed.',
  'looks-like-operator': () =>
    `By its image, name, labels or arguments this is a Kubernetes operator, which Napwake never pauses: without it, the resources that it runs could not be woken or changed. If it is an ordinary service, set ${PROTECTED_LABEL} to "false" on the workload.`,
  'serves-admission': ({ name }: Texts<'name'>) =>
    `It serves the admission webhook ${name}: asleep, the API server would refuse every write that this checks.`,
  'serves-api': ({ name }: Texts<'name'>) =>
    `It serves the APIService ${name}: asleep, that API would fail, and no namespace could be deleted.`,
  'serves-conversion': ({ name }: Texts<'name'>) =>
    `It converts the versions of ${name}: asleep, those objects could not be read.`,
  'lends-template': ({ kind, name }: Texts<'kind' | 'name'>) =>
    `It is part of the ${kind} ${name}, which runs its pod template.`,
  controlled: ({ kind, name }: Texts<'kind' | 'name'>) =>
    `${kind} ${name} controls this workload, and would scale it back.`,
  'needs-own-label': ({ kind }: Texts<'kind'>) =>
    `Napwake pauses a ${kind} only if it has the label ${MANAGED}=true itself, because most of them serve their nodes.`,
  'deletes-volumes': () =>
    'A pause would delete its volumes: persistentVolumeClaimRetentionPolicy.whenScaled is Delete.',
  ignored: () => `The workload has ${IGNORE_LABEL}.`,
  'ignored-by': ({ source }: Marker) =>
    `Napwake leaves this workload alone, because ${describeSource(source)} is marked ${IGNORE_LABEL}.`,
  'opted-out-by': ({ source }: Marker) =>
    `Napwake leaves this workload alone, because ${MANAGED} on ${describeSource(source)} is not "true".`,
  'opted-out': () => `The workload's ${MANAGED} is not "true".`,
  'entity-opted-out': () => `Its catalog entity's ${MANAGED} is not "true".`,
  'other-scaler': (scaler: Texts<'tool' | 'through' | 'handOver'>) =>
    `${scaler.tool} scales it too, through ${scaler.through}. ${scaler.handOver}`,
  'only-selected': ({ id }: Texts<'id'>) =>
    `A catalog entity selects this workload, but the workload does not point back at it, so the entity may not manage it. If the workload belongs to that entity, give it the label ${KUBERNETES_ID}: ${id}.`,
  'not-onboarded': () =>
    `Nothing opts it in: set ${MANAGED} to "true" on its catalog entity.`,
} satisfies Sentences;
