import {
  API_GROUP,
  BUILT_IN_KINDS,
  clip,
  decodeText,
  describeReadError,
  dig,
  groupOf,
  invalidDefinition,
  readWorkloadKind,
  resolveUnseen,
  WorkloadKindResource,
} from '@napwake/core';
import { MOST_WORKLOADS } from '@napwake/kube';
import { createReadStream, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { Terminal, UsageError } from '../session/terminal';
import { parseDocuments } from './documents';
import {
  Inventory,
  InventoryKind,
  isWorkloadKind,
  nameOfKind,
  OBJECT_SOURCES,
} from './inventory';

const WHAT_TO_GIVE =
  'Give it the output of: kubectl get -o yaml --show-managed-fields';
const MOST_BYTES = 256 * 1024 * 1024;

const KNOWN_KINDS: (readonly [string, InventoryKind])[] = [
  ...[...BUILT_IN_KINDS, ...OBJECT_SOURCES].map(
    source => [`${source.kind}.${source.group}`, source] as const,
  ),
  [`ManagedWorkload.${API_GROUP}`, 'ManagedWorkload'],
  ['Namespace.', 'Namespace'],
];
/** By `kind.group`, in lower case. */
const KINDS = new Map(
  KNOWN_KINDS.map(([name, kind]) => [name.toLowerCase(), kind]),
);

const tally = (counts: Map<string, number>, name: string) =>
  counts.set(name, (counts.get(name) ?? 0) + 1);
const KINDS_NAMED = 8;

function listed(counts: Map<string, number>): string {
  const parts = [...counts].map(
    ([name, count]) => `${count} ${clip(name, 80)}`,
  );
  const more =
    parts.length > KINDS_NAMED
      ? ` and ${parts.length - KINDS_NAMED} more kinds`
      : '';
  return parts.slice(0, KINDS_NAMED).join(', ') + more;
}

function filesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .sort((a, b) => a.name.localeCompare(b.name))
    .flatMap(entry => {
      const file = path.join(folder, entry.name);
      if (entry.isDirectory()) return filesIn(file);
      return /\.(ya?ml|json)$/i.test(entry.name) ? [file] : [];
    });
}

/** The items of a typed list, as the API itself returns one, do not say what they are. */
function* objectsIn(
  document: unknown,
  inherited: { kind?: string; apiVersion?: string } = {},
): Generator<{ kind: string; apiVersion: string; object: unknown }> {
  const kind = String(dig(document, 'kind') ?? inherited.kind ?? '').trim();
  const apiVersion = String(
    dig(document, 'apiVersion') ?? inherited.apiVersion ?? '',
  ).trim();
  const items = Array.isArray(document) ? document : dig(document, 'items');
  if (Array.isArray(items) && /^$|list$/i.test(kind)) {
    for (const item of items)
      yield* objectsIn(item, {
        kind: kind.slice(0, -'List'.length),
        apiVersion,
      });
  } else if (kind) {
    yield {
      kind,
      apiVersion,
      object: document,
    };
  }
}

interface Given {
  file: string;
  kind: string;
  apiVersion: string;
  object: unknown;
}

class FileReader {
  readonly inventory = new Inventory('the input');
  #bytes = 0;
  readonly #read = new Map<string, number>();
  readonly #skipped = new Map<string, number>();
  #hasEmptyList = false;
  readonly #definitions: WorkloadKindResource[] = [];
  /** Of operators' groups. A WorkloadKind further on may teach their kind. */
  readonly #undecided: Given[] = [];

  constructor(
    private readonly terminal: Terminal,
    private readonly isCheck: boolean,
    private readonly whole: unknown[] | undefined,
  ) {}

  async read(given: string[]): Promise<void> {
    const inputs = given.flatMap(name =>
      name !== '-' && statSync(name).isDirectory()
        ? filesIn(name).map(file => ({ file, named: false }))
        : [{ file: name, named: true }],
    );
    const isRegular = (file: string) => file !== '-' && statSync(file).isFile();
    for (const { file } of inputs)
      if (isRegular(file)) this.#count(statSync(file).size);

    for (const [index, { file, named }] of inputs.entries()) {
      this.terminal.progress(
        `Reading ${file} (${index + 1} of ${inputs.length})`,
      );
      const bytes =
        file === '-' ? this.terminal.streams.stdin : createReadStream(file);
      await this.#addAll(
        file === '-' ? 'standard input' : file,
        isRegular(file) ? bytes : this.#counted(bytes),
        named,
      );
    }
    this.#addTaught();
    const skipped =
      this.#skipped.size > 0 ? ` Skipped ${listed(this.#skipped)}.` : '';
    // An empty List is kubectl's own word that there is nothing.
    if (
      this.#read.size === 0 &&
      !this.whole?.length &&
      (skipped || !this.#hasEmptyList)
    )
      throw new UsageError(
        `Nothing in the input could be understood.${skipped} ${WHAT_TO_GIVE}`,
      );
    if (!this.whole && (skipped || this.inventory.size === 0))
      this.terminal.note(
        `Read ${listed(this.#read) || 'an empty list'}.${skipped}`,
      );
  }

  #count(bytes: number): void {
    this.#bytes += bytes;
    if (this.#bytes > MOST_BYTES)
      throw new UsageError(
        'The input is larger than 256 MB, which is the limit. Scan it a few namespaces at a time.',
      );
  }

  async *#counted(stream: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
    for await (const chunk of stream) {
      this.#count(chunk.length);
      yield chunk;
    }
  }

  async #addAll(
    file: string,
    bytes: AsyncIterable<Buffer>,
    named: boolean,
  ): Promise<void> {
    const documents = parseDocuments(decodeText(await buffer(bytes)));
    if (!documents.ok) throw new UsageError(`${file}: ${documents.problem}`);
    const content = documents.value.filter(
      document => document !== null && document !== undefined,
    );
    if (named && content.length === 0) {
      // A kubectl that failed leaves just this, and must not pass a check.
      if (this.isCheck) throw new UsageError(`${file} is empty.`);
      this.terminal.warn(`${file} is empty.`);
    }
    let objects = 0;
    for (const found of objectsIn(content)) {
      objects++;
      this.whole?.push({
        kind: found.kind,
        apiVersion: found.apiVersion,
        ...(found.object as object),
      });
      this.#sort({ file, ...found });
    }
    const isEmptyList = (document: unknown) =>
      Array.isArray(dig(document, 'items') ?? document);
    // A folder may hold anything, but a file that was named must not pass a CI check by being the wrong one.
    if (named && objects === 0 && !content.every(isEmptyList)) {
      throw new UsageError(
        `${file} holds no Kubernetes objects. ${WHAT_TO_GIVE}`,
      );
    }
    this.#hasEmptyList ||=
      content.length > 0 && objects === 0 && content.every(isEmptyList);
  }

  #sort(given: Given): void {
    const { kind, apiVersion, object } = given;
    const known = KINDS.get(`${kind}.${groupOf(apiVersion)}`.toLowerCase());
    if (
      kind === 'WorkloadKind' &&
      groupOf(apiVersion) === API_GROUP &&
      dig(object, 'metadata', 'name')
    ) {
      this.#definitions.push(readWorkloadKind(object));
      tally(this.#read, kind);
    } else if (!known && groupOf(apiVersion).includes('.')) {
      this.#undecided.push(given);
    } else {
      this.#take(known, given);
    }
  }

  #take(
    known: InventoryKind | undefined,
    { file, kind, apiVersion, object }: Given,
  ): void {
    if (known && this.#add(file, known, object))
      tally(this.#read, nameOfKind(known));
    else tally(this.#skipped, `${kind} (${apiVersion || 'no apiVersion'})`);
  }

  #addTaught(): void {
    const declared = this.#definitions.flatMap(resource => {
      const resolved = resource.spec.ok
        ? resolveUnseen(
            resource,
            resource.spec.value,
            'the input has no status of this WorkloadKind',
          )
        : invalidDefinition(resource.spec.problem);
      if ('definition' in resolved) return resolved.definition;
      this.terminal.warn(
        `Left out the WorkloadKind ${resource.name}: ${resolved.problem.message}`,
      );
      return [];
    });
    this.inventory.teach(declared);
    for (const given of this.#undecided)
      this.#take(
        this.inventory.kinds.find(
          ({ kind, group }) =>
            kind === given.kind && group === groupOf(given.apiVersion),
        ),
        given,
      );
  }

  /** Returns whether it was of use. */
  #add(file: string, kind: InventoryKind, object: unknown): boolean {
    const name = dig(object, 'metadata', 'name');
    if (
      typeof kind !== 'string' &&
      'onlyNamed' in kind &&
      (kind.onlyNamed ?? name) !== name
    )
      return false;
    try {
      this.inventory.add(kind, object);
    } catch (error) {
      const problem = `${file}: the ${nameOfKind(kind)} ${name ?? 'without a name'} cannot be read: ${describeReadError(error)}`;
      if (isWorkloadKind(kind)) throw new UsageError(problem);
      this.terminal.warn(problem);
      return false;
    }
    if (this.inventory.size > MOST_WORKLOADS)
      throw new UsageError(
        'The input has more than 50,000 workloads, which is the limit.',
      );
    return true;
  }
}

/** `-` is standard input, and a folder is searched for YAML and JSON files. `whole` gets each object as it is. */
export async function readFiles(
  given: string[],
  terminal: Terminal,
  isCheck: boolean,
  whole?: unknown[],
): Promise<Inventory> {
  const reader = new FileReader(terminal, isCheck, whole);
  await reader.read(given).catch((error: NodeJS.ErrnoException) => {
    if (!error.syscall) throw error;
    throw new UsageError(
      `${error.path} ${error.code === 'ENOENT' ? 'does not exist' : `cannot be read (${error.code})`}.`,
    );
  });
  return reader.inventory;
}
