import { IGNORE_LABEL, MANAGED, PROTECTED_LABEL } from '../names';
import { Sentences, Texts } from './voice';

/** Why Napwake leaves a workload alone. */
export const ONBOARDING_SENTENCES = {
  'system-namespace': ({ namespace }: Texts<'namespace'>) =>
    `${namespace} is a system namespace, which is never paused.`,
  'protected-namespace': ({ namespace }: Texts<'namespace'>) =>
    `The namespace ${namespace} has the label ${PROTECTED_LABEL}.`,
  'is-backstage': () =>
    'This is Backstage itself: asleep, it could wake nothing.',
  'is-doorman': () => "This is Napwake's doorman, which must stay awake.",
  'is-gitops-controller': () =>
    'This is part of a GitOps controller, which is never paused.',
  'is-keda': () =>
    'This is KEDA: asleep, it could scale nothing, and no workload of its would wake.',
  'is-rollouts-controller': () =>
    'This is the controller of Argo Rollouts: asleep, it could start no Rollout.',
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
  'deletes-volumes': () =>
    'A pause would delete its volumes: persistentVolumeClaimRetentionPolicy.whenScaled is Delete.',
  ignored: () => `The workload has ${IGNORE_LABEL}.`,
  'opted-out': () => `The workload's ${MANAGED} is not "true".`,
  'entity-opted-out': () => `Its catalog entity's ${MANAGED} is not "true".`,
  'other-scaler': (scaler: Texts<'tool' | 'through' | 'handOver'>) =>
    `${scaler.tool} scales it too, through ${scaler.through}. ${scaler.handOver}`,
  'not-onboarded': () =>
    `Nothing opts it in: set ${MANAGED} to "true" on its catalog entity.`,
} satisfies Sentences;
