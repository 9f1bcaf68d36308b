import {
  FieldManager,
  IGNORE_LABEL,
  isOurKey,
  isSetInDoubt,
  keySpelt,
  MANAGED,
  Namespace,
  OTHER_KEYS,
  PROTECTED_LABEL,
  saysYes,
  StringMap,
  valuesOf,
  withoutPrefix,
  Workload,
} from '../../model';
import { lastApplyOf, Surroundings, Toolbox } from '../../repository';
import { ManagedWorkload } from '../record/managedWorkload';
import { Marker } from '../record/status';

const FIELDS = ['labels', 'annotations'] as const;

interface Carriers {
  workload: Workload;
  resource: ManagedWorkload | undefined;
  namespace: Namespace | undefined;
}

type Carrier = Record<Marker['field'], StringMap> & {
  managers: FieldManager[];
};

type Around = Omit<Surroundings, 'jq'> & {
  tools: Toolbox;
  resourcesWithMarkersIn?(namespace: string): Iterable<ManagedWorkload>;
};

/** A permission to pause or to destroy ends with its marker. So does a plain no, which is how a person withdraws one. */
function isWorthKeeping(key: string, value: string): boolean {
  if (!isOurKey(key)) return false;
  const name = keySpelt(withoutPrefix(key)) ?? '';
  if (name === withoutPrefix(MANAGED)) return !saysYes(value);
  const isNapwakesOwn =
    OTHER_KEYS.includes(name) &&
    ![IGNORE_LABEL, PROTECTED_LABEL].map(withoutPrefix).includes(name);
  return !isNapwakesOwn && name !== 'data' && isSetInDoubt(value);
}

const ownersOf = (
  { managers }: Carrier,
  { field, key }: Pick<Marker, 'field' | 'key'>,
) => managers.filter(one => one[field]?.includes(key));

/** Those that stand on the object now. */
function standingOn(
  carrier: Marker['carrier'],
  object: Carrier,
  workload: Workload,
  around: Around,
): Marker[] {
  const { tools } = around;
  return FIELDS.flatMap(field =>
    Object.entries(object[field]).flatMap(([key, value]): Marker[] => {
      if (!isWorthKeeping(key, value)) return [];
      const owners = ownersOf(object, { field, key });
      if (
        owners.length === 0 ||
        owners.some(({ name }) => tools.ofManager(name))
      )
        return [];
      const tool = object.managers
        .map(({ name }) => ({ by: name, tool: tools.ofManager(name) }))
        .find(one =>
          owners.every(({ name }) =>
            one.tool?.removesMarksOf?.(name, one.by, { ...around, workload }),
          ),
        )?.tool;
      if (!tool) return [];
      const time = lastApplyOf(object, tool)?.time;
      const appliedAt = owners.some(one => one.time === time)
        ? undefined
        : time;
      return [
        { carrier, field, key, value, tool: tool.id, state: 'set', appliedAt },
      ];
    }),
  );
}

/** What has become of one that no longer stands as it was set. Nothing, once a person or Git has said otherwise. */
function fateOf(marker: Marker, object: Carrier, tools: Toolbox): Marker[] {
  const { field, key, value, state, appliedAt = '' } = marker;
  const tool = tools.get(marker.tool);
  if (!tool) return [];
  if (key in object[field] || valuesOf(key, object).length > 0) {
    const isTaken =
      state !== 'removed' &&
      object[field][key] === value &&
      ownersOf(object, marker).some(({ name }) => tools.ofManager(name));
    return isTaken ? [{ ...marker, state: 'taken' }] : [];
  }
  const hasApplied = (lastApplyOf(object, tool)?.time ?? '') > appliedAt;
  return state !== 'set' || hasApplied
    ? [
        {
          ...marker,
          state: 'removed',
          appliedAt: undefined,
          takenAt: undefined,
        },
      ]
    : [];
}

/** A workload that is new in a Namespace learns of the Namespace's markers from the others there. */
function rememberedFor({ workload, resource }: Carriers, around: Around) {
  if (resource?.status.phase) return resource.status.markers ?? [];
  for (const { status } of around.resourcesWithMarkersIn?.(
    workload.namespace,
  ) ?? []) {
    const shared = status.markers?.filter(one => one.carrier === 'namespace');
    if (shared?.length) return shared;
  }
  return [];
}

/** The objects with the markers that a GitOps tool has removed put back, and all markers to remember. */
export function markedAround(carriers: Carriers, around: Around) {
  const remembered = rememberedFor(carriers, around);
  const markers: Marker[] = [];
  function restore<T extends Carrier | undefined>(
    carrier: Marker['carrier'],
    object: T,
  ): T {
    const own = remembered.filter(one => one.carrier === carrier);
    if (!object) {
      markers.push(...own);
      return object;
    }
    const standing = object.managers.some(({ name }) =>
      around.tools.ofManager(name),
    )
      ? standingOn(carrier, object, carriers.workload, around)
      : [];
    const earlier = own
      .filter(one => !standing.some(({ key }) => key === one.key))
      .flatMap(one => fateOf(one, object, around.tools));
    markers.push(...standing, ...earlier);
    return earlier
      .filter(({ state }) => state === 'removed')
      .reduce(
        (marked, { field, key, value }) => ({
          ...marked,
          [field]: { ...marked[field], [key]: value },
        }),
        object,
      );
  }
  return {
    workload: restore('workload', carriers.workload),
    resource: restore('resource', carriers.resource),
    namespace: restore('namespace', carriers.namespace),
    markers,
  };
}
