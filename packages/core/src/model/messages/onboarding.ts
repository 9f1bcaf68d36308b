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
    'This is Backstage itself. Napwake runs inside it, and could wake nothing if it were paused.',
  'is-doorman': () =>
    "This is Napwake's doorman, which must stay awake: it receives requests for sleeping services, and wakes them.",
  'is-gitops-controller': () =>
    'This is part of a GitOps controller, which is never paused.',
  'is-keda': () =>
    'This is KEDA, which Napwake never pauses: without it, the workloads that it scales could not wake.',
  'is-rollouts-controller': () =>
    'This is the controller of Argo Rollouts, which Napwake never pauses: without it, no Rollout could start.',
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
    `Its image, name, labels or arguments suggest that this is a Kubernetes operator, which Napwake never pauses: without it, the resources that it runs could not be woken or changed. If it is an ordinary service, set ${PROTECTED_LABEL} to "false" on the workload.`,
  'serves-admission': ({ name }: Texts<'name'>) =>
    `It serves the admission webhook ${name}. If it were paused, the API server would refuse every write that the webhook checks.`,
  'serves-api': ({ name }: Texts<'name'>) =>
    `It serves the APIService ${name}. If it were paused, that API would fail, and no namespace could be deleted.`,
  'serves-conversion': ({ name }: Texts<'name'>) =>
    `It serves the conversion webhook of ${name}. If it were paused, those objects could not be read.`,
  'lends-template': ({ kind, name }: Texts<'kind' | 'name'>) =>
    `It is part of the ${kind} ${name}, which runs its pod template.`,
  controlled: ({ kind, name }: Texts<'kind' | 'name'>) =>
    `${kind} ${name} controls this workload, and would scale it back up.`,
  'needs-own-label': ({ kind }: Texts<'kind'>) =>
    `Napwake pauses a ${kind} only if the ${kind} itself has the label ${MANAGED}=true, because nodes depend on most of them.`,
  'deletes-volumes': () =>
    'A pause would delete its volumes: persistentVolumeClaimRetentionPolicy.whenScaled is Delete.',
  ignored: () =>
    `Napwake leaves this workload alone, because it is marked ${IGNORE_LABEL}.`,
  'ignored-by': ({ source }: Marker) =>
    `Napwake leaves this workload alone, because ${describeSource(source)} is marked ${IGNORE_LABEL}.`,
  'opted-out-by': ({ source }: Marker) =>
    `Napwake leaves this workload alone, because ${MANAGED} on ${describeSource(source)} is not "true".`,
  'opted-out': () =>
    `Napwake leaves this workload alone, because its ${MANAGED} is not "true".`,
  'entity-opted-out': () =>
    `Napwake leaves this workload alone, because ${MANAGED} on its catalog entity is not "true".`,
  'other-scaler': (scaler: Texts<'tool' | 'through' | 'handOver'>) =>
    `${scaler.tool} scales it too, through ${scaler.through}. ${scaler.handOver}`,
  'only-selected': ({ id }: Texts<'id'>) =>
    `A catalog entity selects this workload, but the workload has no label that names the entity, so the entity is not allowed to manage it. If the workload belongs to that entity, give it the label ${KUBERNETES_ID}: ${id}.`,
  'not-onboarded': () =>
    `It has not been opted in to Napwake. To opt in, set the annotation ${MANAGED} to "true" on its catalog entity.`,
} satisfies Sentences;
