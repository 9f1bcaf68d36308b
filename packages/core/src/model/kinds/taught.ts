import { pathAt } from '../objects/pointer';
import { dig, listAt } from '../objects/schema';
import { parseSelector, Selector } from '../objects/selector';
import { isSameJson } from '../parsing/json';
import { scaleAt } from '../ways/scale';
import { scalarSchema, switchAt } from '../ways/switch';
import { KindAdapter } from './adapter';
import { KindDefinition } from './definition';
import { passesAny } from './fieldTests';
import { ownWorkIn } from './operatorWork';
import {
  parseDefinition,
  Resolved,
  WorkloadKindResource,
} from './workloadKind';

const pathIn = (dotted: string) => dotted.split('.').slice(1);

/** Objects that are left empty go too, since a pause may have made them. */
function without(value: unknown, [key, ...rest]: string[]): unknown {
  if (key === undefined) return undefined;
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value)
    .map(([name, inner]) => [name, name === key ? without(inner, rest) : inner])
    .filter(([, inner]) => inner !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function podSelectorOf(
  { pods, scale }: KindDefinition,
  object: unknown,
): Selector {
  const name = String(dig(object, 'metadata', 'name'));
  if (pods)
    return Object.entries(pods.matchLabels).map(([key, value]) => ({
      key,
      operator: 'in',
      values: [value.replaceAll('{{name}}', () => name)],
    }));
  const text =
    scale?.labelSelectorPath && dig(object, ...pathIn(scale.labelSelectorPath));
  const selector = typeof text === 'string' ? parseSelector(text) : undefined;
  return selector?.ok ? selector.value : [];
}

function saysReady({ ready = {} }: KindDefinition, object: unknown): boolean {
  const condition = listAt(object, 'status', 'conditions').find(
    one => dig(one, 'type') === ready.condition,
  );
  const isStale =
    Number(dig(condition, 'observedGeneration')) <
    Number(dig(object, 'metadata', 'generation'));
  return (
    (!ready.condition || (dig(condition, 'status') === 'True' && !isStale)) &&
    (!ready.pointer || dig(object, ...pathAt(ready.pointer)) === ready.value)
  );
}

/** The adapter that a WorkloadKind describes. */
export function taughtKind(
  definition: KindDefinition,
  isRetired = false,
): KindAdapter {
  const { kind, group, version, plural, sleep, scale, followsComponent } =
    definition;
  // The scale subresource takes an absent count for zero, and some operators drop a zero from the spec.
  const way = sleep
    ? switchAt(pathAt(sleep.pointer), sleep.value, null)
    : scaleAt(pathIn(scale?.specReplicasPath ?? ''), 0);
  return {
    kind,
    group,
    version,
    plural,
    way,
    definition,
    isRetired,
    isOptional: true,
    isScheduled: followsComponent,
    read(object) {
      const reported =
        scale?.statusReplicasPath && !definition.ready
          ? Number(dig(object, ...pathIn(scale.statusReplicasPath)) ?? 0)
          : way.countIn(object);
      const podSelector = podSelectorOf(definition, object);
      const podsDecide =
        podSelector.length > 0 && passesAny(definition.ready?.despite, object);
      return {
        ...ownWorkIn(definition, object),
        podTemplate: undefined,
        podSelector,
        revision: followsComponent
          ? undefined
          : without({ spec: dig(object, 'spec') }, way.path),
        readyReplicas:
          podsDecide || saysReady(definition, object) ? reported : 0,
        atSwitch:
          sleep && scalarSchema.safeParse(dig(object, ...way.path)).data,
      };
    },
  };
}

/** A record is good only under the definition that it was made by. */
const sleepsAlike = (a: KindDefinition, b: KindDefinition) =>
  isSameJson(
    [a.group, a.plural, a.sleep, a.scale?.specReplicasPath],
    [b.group, b.plural, b.sleep, b.scale?.specReplicasPath],
  );

/** Of two WorkloadKinds for one name, the older counts: a workload is known by its kind's name alone. */
export function withoutDuplicates<
  T extends { resource: WorkloadKindResource; resolved: Resolved },
>(all: T[]): T[] {
  const taken = new Map<string, string>();
  return all
    .toSorted(
      ({ resource: a }, { resource: b }) =>
        a.createdAt.localeCompare(b.createdAt) || a.name.localeCompare(b.name),
    )
    .map(one => {
      if (!('definition' in one.resolved)) return one;
      const { kind } = one.resolved.definition;
      const first = taken.get(kind.toLowerCase());
      if (!first) taken.set(kind.toLowerCase(), one.resource.name);
      const message = `The WorkloadKind ${first} already defines a kind called ${kind}.`;
      return first
        ? {
            ...one,
            resolved: { problem: { reason: 'DuplicateKind', message } },
          }
        : one;
    });
}

/** What is declared, unless something sleeps by another definition. That one then stays, retired, until all have woken. */
export function definitionsInForce(
  declared: KindDefinition[],
  statuses: Iterable<{ definition?: KindDefinition; pause?: unknown }>,
): { definition: KindDefinition; isRetired: boolean }[] {
  const byKind = new Map(
    declared.map(definition => [
      definition.kind,
      { definition, isRetired: false },
    ]),
  );
  for (const { definition: kept, pause } of statuses) {
    const current = kept && byKind.get(kept.kind)?.definition;
    if (!kept || (current && (!pause || sleepsAlike(current, kept)))) continue;
    const definition = parseDefinition(kept);
    if (definition.ok)
      byKind.set(kept.kind, { definition: definition.value, isRetired: true });
  }
  return [...byKind.values()];
}
