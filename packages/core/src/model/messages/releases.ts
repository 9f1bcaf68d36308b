import { shellCommand } from '../printing/shell';
import { Fact } from './fact';
import { counted, Sentences, Texts, Why } from './voice';

type Named = Texts<'kind' | 'name' | 'namespace'>;
type Removed = Texts<'kind' | 'name' | 'field' | 'key' | 'value' | 'tool'>;

const markerRemoved = ({ kind, name, field, key, value, tool }: Removed) =>
  `${tool} removed ${key} from the ${kind} ${name}, because it was set by hand. Napwake still applies it. To keep it, put this line under metadata.${field} of the ${kind} in Git: ${key}: ${JSON.stringify(value)}.`;

/** What a GitOps tool's sync or a new version means for a workload. */
export const RELEASE_SENTENCES = {
  syncing: ({ tool, kind, name }: Texts<'tool' | 'kind' | 'name'>) =>
    `${tool} is syncing the ${kind} ${name}.`,
  'sync-needs-it': ({ sync }: { sync: Fact }, { say }) =>
    `${say(sync)} The sync may need this workload to be running. It sleeps again afterwards, unless the sync brings it a new version.`,
  'pauses-after-sync': ({ sync }: { sync: Fact }, { say }) =>
    `pauses, as requested, once the sync is over. ${say(sync)}`,
  'as-before-sync': () => 'it was asleep before a sync woke it',
  'pause-echoed': ({ tool }: Texts<'tool'>) =>
    `${tool} was syncing when the pause began, and wrote back the replica count that it had just read. Nothing needs fixing: it is paused again after the sync.`,
  'wake-repeated': ({ tool }: Texts<'tool'>) =>
    `${tool} was syncing when the workload woke, and wrote back the sleeping state that it had just read, so Napwake woke it again.`,
  'pause-would-mislead': ({ tool }: Texts<'tool'>) =>
    `Its current version has never had a ready pod, and ${tool} would report it as healthy once it is paused. Fix or revert the release.`,
  'release-starting': ({ why }: Why, { say }) =>
    `starting a new version, and the old version is not running. ${say(why)}`,
  'release-not-started': ({ why }: Why, { say }) =>
    `its release failed to start, and the old version is not running. ${say(why)}`,
  'release-failed': ({ tool, undo }: Texts<'undo'> & { tool?: string }) =>
    `A new version arrived while it was asleep, and has failed to start. The old version is not running, so nothing is serving. To go back to it, ${tool ? `revert the change, and let ${tool} deploy that.` : `run: ${undo}`}`,
  'markers-removed': ({ removed }: { removed: Removed[] }) =>
    `${removed.map(markerRemoved).join(' ')} To stop Napwake from applying it, set it to another value, such as false.`,
  'last-count': (
    { why, replicas, ...target }: Why & Named & { replicas: number },
    { say },
  ) =>
    `It is ${say(why)}. It last ran with ${counted(replicas, 'replica')}. To start it with as many again, use the button on its Napwake tab, or run: ${shellCommand('kubectl', 'scale', `${target.kind.toLowerCase()}/${target.name}`, '-n', target.namespace, `--replicas=${replicas}`)}`,
} satisfies Sentences;
