import { ZodError } from 'zod';
import { describeSchemaError, groupOf, StringMap } from '../../model';
import { Spot } from '../files/refusal';
import { Repository } from '../files/repository';
import { Document } from '../yaml/documents';
import { textAt } from '../yaml/operations';
import { gap, Gap } from './gaps';
import { Answers } from './outside';
import { Release } from './renderer';

/** An object that a repository deploys, and where it comes from. */
export interface Placed {
  value: unknown;
  /** Its document, or the template that renders it. */
  from?: Pick<Document, 'path' | 'line' | 'text'>;
  /** The text of that template, which may be in a chart from elsewhere. */
  template?: string;
  /** The patch or the list that sets its count, if `from` does not. */
  countSetAt?: Spot;
  /** For a tool's object: passed on to what it deploys. */
  manyBecause?: string;
  unsure?: Gap[];
}

export interface Chart extends Release {
  /** Its folder, or what it is called if it has none here. */
  title: string;
  /** With its Chart.yaml at the root, and its dependencies in place. */
  files: Repository;
  /** For each of those that the repository has, its path there. */
  homes: ReadonlyMap<string, string>;
  /** The dependencies that an empty chart stands in for. Each is a gap only if the values turn it on. */
  absent: Gap[];
  /** Those of its values that are files of the repository, in Helm's order. */
  valueFiles: string[];
}

/** How to get objects out of files: `given`, `manifests` and `chart`, and then each kustomization in turn over what came before. */
export interface Recipe {
  /** All that it reads beside its charts. */
  files: Repository;
  /** For each of those that the repository has, its path there. */
  reads: ReadonlyMap<string, string>;
  given?: Placed[];
  manifests?: string[];
  chart?: Chart;
  /** The charts of kustomize's `helmCharts`, each with the file that stands for its output. */
  inflated?: { path: string; recipe: Recipe }[];
  kustomizations?: string[];
  /** Flux's `${name}`. */
  variables?: StringMap;
  /** Why some of its objects cannot be seen. */
  unseen: Gap[];
  /** Why its objects may be other than they seem. */
  unsure?: Gap[];
  /** Why it must not be handed to kustomize. */
  unsafe?: string;
}

export const chartsOf = ({ chart, inflated = [] }: Recipe): Chart[] => [
  ...(chart ? [chart] : []),
  ...inflated.flatMap(({ recipe }) => chartsOf(recipe)),
];

/** Every file of the repository that goes into it. */
export const pathsReadBy = (recipe: Recipe): string[] => [
  ...recipe.reads.values(),
  ...chartsOf(recipe).flatMap(({ homes, valueFiles }) => [
    ...homes.values(),
    ...valueFiles,
  ]),
];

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
  /** What people call the environment that begins here. */
  environment?: string;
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
  unsure?: Gap[];
  /** It would know more with the cluster's own objects. */
  wantsCluster?: boolean;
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
  answers: Answers;
  /** Whether a URL is this repository's. `undefined` where either is not known. */
  isOurs(url: string | undefined): boolean | undefined;
  /** Whether a source's folder is one of this repository. */
  isHere(url: string | undefined, folder: string | undefined): folder is string;
}

/** Where a tool's object stands. */
export interface Vicinity {
  /** For an object that names none. */
  namespace?: string;
  /** What is deployed with it or before it, the nearest first. */
  neighbours: unknown[];
  /** Set once the cluster at hand is wanted, and may be this object's. `twin` is its namesake there. */
  live?: { twin?: unknown };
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
export function whyUnreadable(object: Placed | undefined, error: unknown): Gap {
  if (!object || !(error instanceof ZodError)) throw error;
  const { kind, name } = refTo(object.value);
  const parts = [kind, name, object.from && `in ${object.from.path}`];
  return gap(
    'template',
    `The ${parts.filter(Boolean).join(' ')} cannot be read: ${describeSchemaError(error)}.`,
  );
}
