import { UnsavedData } from '../kinds/unsavedData';
import { ANNOTATION_PREFIX, IGNORE_LABEL } from '../objects/names';
import { Fact } from './fact';
import { counted, Sentences } from './voice';

const TO_ALLOW = `Give it a persistent volume, or set ${ANNOTATION_PREFIX}data to "disposable" if the data may be lost.`;

/** What a pause takes away that a wake does not bring back. */
export const LOSS_SENTENCES = {
  'data-unsaved': ({ store, isGuess, container, volume }: UnsavedData) =>
    `A pause would lose its data: the container ${container} ${isGuess ? 'seems to run' : 'runs'} ${store}, and keeps the data ${volume ? `on the ${volume.type} volume ${volume.name}, which its next pod would not get` : 'in its own file system, with no volume'}. ${TO_ALLOW}`,
  'claims-no-volumes': () =>
    `A pause would lose its data: its pods have no persistent volume. ${TO_ALLOW}`,
  'older-pods': ({ pods }: { pods: number }) =>
    `A pause could lose the version that works: its rollout has not finished, and an older revision still has ${counted(pods, 'pod')}. A wake would start only the new revision. Finish the rollout or undo it first.`,
  'losses-unconfirmed': ({ losses }: { losses: Fact[] }, { say }) =>
    `${losses.map(say).join(' ')} To pause it anyway, confirm the loss: in the dialog, with --force in the CLI, or with "force": true in the API.`,
  'runs-skipped': (
    { cron, first, until }: { cron: string; first: string; until?: string },
    { time },
  ) =>
    `This CronJob has the schedule "${cron}", and skips the runs that fall while it sleeps, starting with the one at ${time(first)}${until ? ` and until ${time(until, first)}` : ', unless it is woken by then'}. To run them, set ${IGNORE_LABEL} to "true" on the CronJob. Napwake then never suspends it, and keeps what it depends on awake.`,
} satisfies Sentences;
