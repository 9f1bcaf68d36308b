import { ZodError } from 'zod';
import { describeSchemaError, groupOf, StringMap } from '../../model';
import { Spot } from '../files/refusal';
import { Repository } from '../files/repository';
import { Document } from '../yaml/documents';
import { textAt } from '../yaml/operations';

/** An object that a repository deploys, and where it comes from. */
export interface Placed {
  value: unknown;
  /** Its document, or the template that renders it. */
  from?: Pick<Document, 'path' | 'line' | 'text'>;
  /** The patch or the list that sets its count, if `from` does not. */
  countSetAt?: Spot;
  /** For a tool's object: passed on to what it deploys. */
  manyBecause?: string;
  unsure?: string[];
}

export interface Chart {
  folder: string;
  name: string;
  namespace: string;
  /** As YAML. The last one wins. */
  values: string[];
}

/** How to get objects out of files: `given`, `manifests` and `chart`, and then each kustomization in turn over what came before. */
export interface Recipe {
  /** All that it reads, and nothing else. */
  files: Repository;
  /** For each of those that the repository has, its path there. */
  reads: ReadonlyMap<string, string>;
  given?: Placed[];
  manifests?: string[];
  chart?: Chart & { valueFiles: string[] };
  kustomizations?: string[];
  /** Flux's `${name}`. */
  variables?: StringMap;
  /** Why some of its objects cannot be seen. */
  unseen: string[];
  /** Why it must not be handed to kustomize. */
  unsafe?: string;
}

/** What a tool writes on an object that it applies. */
export interface Marks {
  manager: string;
  labels?: StringMap;
  annotations?: StringMap;
}

/** One set of objects that goes to one place. */
export interface Delivery {
  /** Tells it from its siblings, and is shown. */
  name: string;
  recipe: Recipe;
  folder?: string;
  /** Absent for the cluster of the object that deploys it. */
  cluster?: string;
  /** For the objects that name none. */
  namespace?: string;
  marks?(object: ObjectRef): Marks;
  /** Objects that the tool makes of its own accord, and that its verdict rests on. */
  beside?: unknown[];
  /** Why it may stand for several environments, which only a cluster could tell apart. */
  manyBecause?: string;
  /** Why its objects, or how they are treated, may be other than they seem. */
  unsure?: string[];
}

export interface ObjectRef {
  group: string;
  kind: string;
  namespace: string;
  name: string;
}

export const refTo = (value: unknown, namespace = ''): ObjectRef => ({
  group: groupOf(textAt(value, 'apiVersion') ?? ''),
  kind: textAt(value, 'kind') ?? '',
  namespace: textAt(value, 'metadata', 'namespace') ?? namespace,
  name: textAt(value, 'metadata', 'name') ?? '',
});

export const keyOfRef = ({ group, kind, namespace, name }: ObjectRef) =>
  `${group}/${kind}/${namespace}/${name}`;

export interface Site {
  repository: Repository;
  /** Whether a source's folder is one of this repository. */
  isHere(url: string | undefined, folder: string | undefined): folder is string;
}

/** That a tool leaves some fields of an object alone. */
export interface Leniency {
  of: ObjectRef;
  /** Ends "for Deployment api …". */
  what: string;
  /** It comes of an option for the whole app, and of a rule that was there. */
  isByOption?: boolean;
}

/** For an object of the repository that a schema has refused. Any other error is thrown on. */
export function whyUnreadable(
  object: Placed | undefined,
  error: unknown,
): string {
  if (!object || !(error instanceof ZodError)) throw error;
  const { kind, name } = refTo(object.value);
  const parts = [kind, name, object.from && `in ${object.from.path}`];
  return `The ${parts.filter(Boolean).join(' ')} cannot be read: ${describeSchemaError(error)}.`;
}
