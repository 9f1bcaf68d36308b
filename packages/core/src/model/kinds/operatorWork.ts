import { pathAt } from '../objects/pointer';
import { dig, listAt } from '../objects/schema';
import { isSameJson } from '../parsing/json';
import { clip } from '../printing/clip';
import {
  BackupDefinition,
  KindDefinition,
  OperationDefinition,
  RelatedObjects,
} from './definition';
import { passesAny, passingValue, valuesAt } from './fieldTests';
import {
  BackupSchedule,
  OperatorDetails,
  OperatorWork,
  SeenOperation,
  UnreadSource,
} from './operatorDetails';

const LONGEST_TEXT = 200;

function textAt(object: unknown, pointer: string | undefined) {
  const found = pointer && dig(object, ...pathAt(pointer));
  return typeof found === 'string' && found ? found : undefined;
}

const lastWriteOf = (object: unknown) =>
  Math.max(
    ...[
      dig(object, 'metadata', 'creationTimestamp'),
      ...listAt(object, 'metadata', 'managedFields').map(entry =>
        dig(entry, 'time'),
      ),
    ].map(time => Date.parse(String(time)) || 0),
  );

function operationsIn(
  definition: OperationDefinition,
  object: unknown,
): SeenOperation[] {
  const { type, objects, usesSwitch, until, failed } = definition;
  const reported = definition.while
    ?.map(test => passingValue(test, object))
    .find(value => value !== undefined);
  const isOver =
    (definition.while && reported === undefined) || passesAny(until, object);
  const otherwise = isOver ? 'ended' : 'under-way';
  const state = passesAny(failed, object) ? 'failed' : otherwise;
  // The resource itself is written for many reasons, so its last write dates no end.
  if (!objects && state === 'ended') return [];
  return [
    {
      type,
      state,
      usesSwitch,
      object: objects && {
        kind: objects.kind,
        name: String(dig(object, 'metadata', 'name')),
      },
      reported:
        typeof reported === 'string' ? clip(reported, LONGEST_TEXT) : undefined,
      changedAt: lastWriteOf(object),
    },
  ];
}

function backupsIn(
  definition: BackupDefinition,
  object: unknown,
): BackupSchedule[] {
  const { schedule, dialect, when = [], unless } = definition;
  return valuesAt(object, pathAt(schedule)).flatMap(({ value, entries }) => {
    const cron = value || definition.default;
    const isOn =
      when.every(test => passesAny([test], object, entries)) &&
      !passesAny(unless, object, entries);
    if (!cron || !isOn) return [];
    return {
      cron: String(cron),
      dialect,
      timeZone: textAt(object, definition.timeZone),
      nextRun:
        Date.parse(textAt(object, definition.nextRun) ?? '') || undefined,
    };
  });
}

/** What one object says by those entries of the definition that are about `objects`. */
function workIn(
  { operations = [], backups = [] }: KindDefinition,
  objects: RelatedObjects | undefined,
  object: unknown,
) {
  const isAbout = (entry: { objects?: RelatedObjects }) =>
    isSameJson(entry.objects, objects);
  return {
    operations: operations
      .filter(isAbout)
      .flatMap(entry => operationsIn(entry, object)),
    backups: backups.filter(isAbout).flatMap(entry => backupsIn(entry, object)),
  };
}

/** An object of an operator, cut to what it says of one resource. */
export interface WorkObject extends Omit<OperatorWork, 'unread'> {
  namespace: string;
  /** The name of that resource, if the object is about one. */
  about?: string;
}

/** A kind of such objects, and where the API server has it. */
export interface WorkSource {
  group: string;
  versions: string[];
  plural: string;
  usesSwitch: boolean;
  read(object: unknown): WorkObject;
}

export function relatedObjectsOf({
  operations = [],
  backups = [],
}: KindDefinition): RelatedObjects[] {
  return [...operations, ...backups]
    .flatMap(({ objects }) => objects ?? [])
    .filter(
      (one, at, all) => all.findIndex(other => isSameJson(one, other)) === at,
    );
}

/** The kinds that must be read beside a taught kind. */
export const workSourcesOf = (definition: KindDefinition): WorkSource[] =>
  relatedObjectsOf(definition).map(objects => ({
    group: objects.group ?? definition.group,
    versions: [objects.version ?? definition.version],
    plural: objects.plural,
    usesSwitch: (definition.operations ?? []).some(
      one => one.usesSwitch && isSameJson(one.objects, objects),
    ),
    read: object => ({
      namespace: String(dig(object, 'metadata', 'namespace')),
      about: Object.entries(objects.matchLabels ?? {}).every(
        ([key, value]) => dig(object, 'metadata', 'labels', key) === value,
      )
        ? textAt(object, objects.nameAt)
        : undefined,
      ...workIn(definition, objects, object),
    }),
  }));

export const unreadSource = (
  { plural, group, usesSwitch }: WorkSource,
  why: string,
  isForbidden?: boolean,
): UnreadSource => ({
  resource: `${plural}.${group}`,
  why,
  isForbidden,
  usesSwitch,
});

/** What the resource says itself. Its other sources count as unread until `withWork` joins them, so that no reader can forget them. */
export const ownWorkIn = (
  definition: KindDefinition,
  object: unknown,
): OperatorDetails =>
  definition.operations || definition.backups
    ? {
        work: {
          ...workIn(definition, undefined, object),
          unread: workSourcesOf(definition).map(source =>
            unreadSource(source, 'they have not been listed yet'),
          ),
        },
      }
    : {};

/** What was found in the sources of one resource. */
export interface WorkReading {
  objects: WorkObject[];
  unread: UnreadSource[];
}

export function withWork<T extends OperatorDetails & { name: string }>(
  workload: T,
  { objects, unread }: WorkReading,
): T {
  if (!workload.work) return workload;
  const all = [
    workload.work,
    ...objects.filter(({ about }) => about === workload.name),
  ];
  return {
    ...workload,
    work: {
      operations: all.flatMap(({ operations }) => operations),
      backups: all.flatMap(({ backups }) => backups),
      unread,
    },
  };
}
