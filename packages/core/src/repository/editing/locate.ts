import { someOf } from '../../model';
import { inFolder, isUnder } from '../files/paths';
import { fact } from '../files/reasons';
import { Refusal, Spot, theOnly } from '../files/refusal';
import {
  isOfKind,
  isTemplated,
  refusalToRead,
  Repository,
} from '../files/repository';
import { Build, Built, builtFrom, builtIn } from '../kustomize/build';
import { kustomizationIn } from '../kustomize/kustomization';
import { Document } from '../yaml/documents';
import { textAt } from '../yaml/operations';
import { Environments } from './environments';

/** An object as the cluster has it. */
export interface SoughtObject {
  group: string;
  kind: string;
  name: string;
  namespace?: string;
  /** The folders that the tool deploys it from, if the cluster tells. */
  folders?: string[];
  /** The file that has it, where that is known. */
  file?: string;
  /** It as a chart or a remote base would render it, for a kustomization that does not show it. */
  ifUnseen?: (name: string) => object;
  /** Fleet hands a chart's output to the kustomization. */
  comesFromOutside?: boolean;
}

export interface Found extends Spot {
  /** The folder that is deployed. Absent for a file that no kustomization includes. */
  entry?: string;
  object: Built;
  /** All that the entry deploys. */
  siblings: Built[];
}

export const describeSought = ({ kind, name }: SoughtObject) =>
  `The ${kind} ${name}`;

function inFolderOf(
  repository: Repository,
  entry: string,
  sought: SoughtObject,
  isKnown: boolean,
): Found[] {
  const matching = ({ objects }: Build) => {
    const named = objects.filter(
      ({ value, names }) =>
        isOfKind(value, sought) && names.at(-1) === sought.name,
    );
    const here = named.filter(
      ({ value }) =>
        (textAt(value, 'metadata', 'namespace') ?? sought.namespace) ===
        sought.namespace,
    );
    // A tool may move all of a folder into a namespace of its own choice.
    return (isKnown && here.length === 0 ? named : here).map(object => ({
      ...(isKnown && object.document ? object.document : { path: entry }),
      entry,
      object,
      siblings: objects,
    }));
  };
  const build = new Build(repository, entry);
  const kustomization = kustomizationIn(repository, entry)?.value;
  if (
    matching(build).length > 0 ||
    !isKnown ||
    !kustomization ||
    !sought.ifUnseen ||
    !(build.isPartial || sought.comesFromOutside)
  )
    return matching(build);
  const [prefix = '', suffix = ''] = ['namePrefix', 'nameSuffix'].map(field =>
    textAt(kustomization, field),
  );
  const name = sought.name.slice(
    prefix.length,
    sought.name.length - suffix.length,
  );
  return matching(
    new Build(repository, entry, [builtFrom(sought.ifUnseen(name))]),
  );
}

function anywhere(
  repository: Repository,
  sought: SoughtObject,
  environments: Environments,
): Found[] {
  // A kustomization may add to both ends of a name, and gives a Namespace a whole new one.
  const documents = repository
    .mentioning(sought.kind)
    .flatMap(document =>
      builtIn(document).map(object => ({
        ...document,
        value: object.value,
        object,
      })),
    )
    .filter(
      ({ value }) =>
        isOfKind(value, sought) &&
        (sought.kind === 'Namespace' ||
          sought.name.includes(textAt(value, 'metadata', 'name') ?? '\0')),
    );
  const entries = new Set(
    documents.flatMap(({ path }) => environments.entriesOf(path)),
  );
  const built = [...entries].flatMap(entry =>
    inFolderOf(repository, entry, sought, false),
  );
  // Also a patch for a remote base, which is how argocd-cm is often kept.
  const alone = documents.filter(
    ({ path, value }) =>
      textAt(value, 'metadata', 'name') === sought.name &&
      (textAt(value, 'metadata', 'namespace') ?? sought.namespace) ===
        sought.namespace &&
      environments.entriesOf(path).every(entry => {
        const { isPartial, objects } = new Build(repository, entry);
        return (
          isPartial &&
          !objects.some(
            object =>
              isOfKind(object.value, sought) &&
              object.names.includes(sought.name),
          )
        );
      }),
  );
  return [...built, ...alone.map(found => ({ ...found, siblings: [] }))];
}

/** Documents that may be it, and cannot be read or do not say their name. */
function hiddenOnes(
  repository: Repository,
  { kind, name }: SoughtObject,
  folders: string[],
): Document[] {
  const isKind = new RegExp(`^kind:\\s*["']?${kind}\\b`, 'm');
  return repository
    .mentioning(kind)
    .filter(({ path, text, value, problem }) => {
      if (
        !isKind.test(text) ||
        (folders.length > 0 && !folders.some(folder => isUnder(path, folder)))
      )
        return false;
      const written = textAt(value, 'metadata', 'name');
      if (problem) return text.includes(name) || isTemplated({ text });
      return written === undefined
        ? isTemplated({ text })
        : isTemplated({ text: written }) || written.startsWith('ENC[');
    });
}

/** Where an object is deployed from. Throws a `Refusal` unless that is exactly one place. */
export function locate(
  repository: Repository,
  sought: SoughtObject,
  environments: Environments,
): Found {
  const folders = repository.foldersAmong(sought.folders ?? []);
  if (sought.folders?.length && folders.length === 0)
    throw new Refusal(
      'not-found',
      fact('folder-missing', {
        what: describeSought(sought),
        folders: someOf(sought.folders),
      }),
    );
  const isChart = (folder: string) =>
    repository.hasFile(inFolder(folder, 'Chart.yaml')) &&
    !kustomizationIn(repository, folder);
  const found =
    folders.length > 0
      ? folders.flatMap(folder => inFolderOf(repository, folder, sought, true))
      : anywhere(repository, sought, environments);
  const inFile = found.filter(
    ({ object }) =>
      repository.real(object.document?.path ?? '') === sought.file,
  );
  if (found.length > 0)
    return theOnly(inFile.length > 0 ? inFile : found, describeSought(sought));

  const [broken] = folders
    .filter(folder => !isChart(folder))
    .flatMap(folder => kustomizationIn(repository, folder) ?? [])
    .filter(({ problem }) => problem);
  if (broken) throw refusalToRead(broken);
  const hidden = [
    ...hiddenOnes(repository, sought, folders),
    ...folders
      .flatMap(folder =>
        isChart(folder) ? [] : new Build(repository, folder).unreadable,
      )
      .filter(({ text }) => text.includes(sought.kind)),
  ];
  const [first] = hidden;
  if (!first) return theOnly<Found>([], describeSought(sought));
  const { reason, why } = first.text.includes('ENC[')
    ? new Refusal('encrypted', fact('place-encrypted'))
    : refusalToRead(first);
  throw new Refusal(reason, why, hidden);
}
