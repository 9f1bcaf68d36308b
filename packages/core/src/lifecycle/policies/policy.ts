import { z } from 'zod';
import {
  dig,
  Fact,
  fact,
  FIELD_MANAGER,
  Hours,
  Integer,
  labelSelectorSchema,
  LAST_APPLIED,
  listOf,
  managedFieldsSchema,
  matchesGlob,
  matchesSelector,
  metadataSchema,
  Namespace,
  optional,
  optionalText,
  Parsed,
  parsed,
  parseHours,
  parseInstant,
  Period,
  periodsAround,
  POLICY_SAVED_BY,
  POLICY_SOURCE_LABEL,
  Selector,
  STOP_ENDED_POLICY,
  STOP_POLICY,
  STOP_SWITCHED_AT,
  StringMap,
  stringMap,
  unreadable,
  Workload,
} from '../../model';
import { Toolbox } from '../../repository';

/**
 * The `spec` of a SleepPolicy.
 * @public
 */
export interface PolicySpec {
  priority?: Integer;
  /** Whether the policy opts in the workloads that it selects. It never overrides an opt-out or a protection. */
  optIn?: boolean;
  selector?: {
    /** Namespace names, or patterns such as `preview-*`. */
    namespaces?: string[];
    namespaceLabels?: Record<string, string>;
    matchLabels?: Record<string, string>;
    matchExpressions?: {
      key: string;
      operator: 'In' | 'NotIn' | 'Exists' | 'DoesNotExist';
      values?: string[];
    }[];
  };
  settings?: Record<string, string | number | boolean>;
  /** The periods in which nothing is paused. Each has `from` and `until`, or weekly `hours`. */
  freezeWindows?: {
    from?: string;
    until?: string;
    hours?: string;
    reason?: string;
  }[];
}

type FreezeWindow = { reason?: string } & (
  { period: Period } | { hours: Hours }
);

export interface Policy {
  name: string;
  uid: string;
  resourceVersion: string;
  source: 'portal' | 'git';
  /** Who last saved it in the portal, unless it has been changed elsewhere since. */
  savedBy?: string;
  spec: PolicySpec;
  priority: number;
  optIn: boolean;
  selector: {
    namespaces: string[];
    namespaceLabels: StringMap;
    labels: Selector;
  };
  settings: StringMap;
  freezeWindows: FreezeWindow[];
  /** Freeze windows that cannot be read. */
  problems: string[];
  /** Who turned on the emergency stop, if that is what this is. */
  emergencyStop?: string;
  /** When the emergency stop was switched, if this is the portal's record of that. */
  switchedAt?: number;
}

const windowSchema = z.object({
  from: optionalText,
  until: optionalText,
  hours: optionalText,
  reason: optionalText,
});

const policySchema = z.object({
  metadata: metadataSchema.extend({ managedFields: managedFieldsSchema }),
  spec: z.object({
    priority: optional(z.number()),
    optIn: optional(z.boolean()),
    selector: optional(
      z.object({ namespaces: listOf(z.string()), namespaceLabels: stringMap }),
    ),
    settings: stringMap,
    freezeWindows: listOf(windowSchema),
    emergencyStop: optional(z.object({ by: optionalText })),
  }),
});

export function parseFreezeWindow({
  from,
  until,
  hours,
  reason,
}: Partial<z.infer<typeof windowSchema>>): Parsed<FreezeWindow> {
  if (hours !== undefined && from === undefined && until === undefined) {
    const weekly = parseHours(hours);
    return weekly.ok ? parsed({ reason, hours: weekly.value }) : weekly;
  }
  if (hours !== undefined || from === undefined || until === undefined)
    return unreadable('Give from and until, or hours.');
  const [start, end] = [parseInstant(from), parseInstant(until)];
  if (!start.ok) return start;
  if (!end.ok) return end;
  return start.value < end.value
    ? parsed({ reason, period: { start: start.value, end: end.value } })
    : unreadable('It ends before it starts.');
}

export function readPolicy(object: unknown, tools: Toolbox): Policy {
  const { metadata, spec } = policySchema.parse(object);
  const given = (object as { spec: PolicySpec }).spec;
  const windows = spec.freezeWindows.map(parseFreezeWindow);
  const others = metadata.managedFields.filter(
    ({ manager }) => manager !== FIELD_MANAGER,
  );
  // Once a manifest has been applied over it, the next apply would undo an edit here. Its label stays, so that does not tell.
  const isOurs =
    metadata.labels[POLICY_SOURCE_LABEL] === 'portal' &&
    metadata.annotations[LAST_APPLIED] === undefined &&
    !others.some(
      ({ manager, operation }) =>
        operation === 'Apply' || tools.fights(manager),
    );
  const isAsSaved =
    isOurs && !others.some(({ fieldsV1 }) => dig(fieldsV1, 'f:spec'));
  return {
    name: metadata.name,
    uid: metadata.uid,
    resourceVersion: metadata.resourceVersion,
    source: isOurs ? 'portal' : 'git',
    savedBy: isAsSaved ? metadata.annotations[POLICY_SAVED_BY] : undefined,
    spec: given,
    // Only the winner gives settings, so one that has none must not win by its name and take another's away.
    priority:
      spec.priority ?? (Object.keys(spec.settings).length > 0 ? 0 : -Infinity),
    optIn: spec.optIn ?? false,
    selector: {
      namespaces: [],
      namespaceLabels: {},
      ...spec.selector,
      labels: labelSelectorSchema.parse(given.selector),
    },
    settings: spec.settings,
    freezeWindows: windows.flatMap(window => (window.ok ? [window.value] : [])),
    problems: windows.flatMap((window, index) =>
      window.ok
        ? []
        : [
            `Freeze window ${index + 1} of SleepPolicy ${metadata.name} cannot be read. ${window.problem}`,
          ],
    ),
    emergencyStop: spec.emergencyStop && (spec.emergencyStop.by ?? 'someone'),
    switchedAt:
      isOurs && [STOP_POLICY, STOP_ENDED_POLICY].includes(metadata.name)
        ? Date.parse(metadata.annotations[STOP_SWITCHED_AT] ?? '') ||
          Date.parse(metadata.creationTimestamp ?? '') ||
          0
        : undefined,
  };
}

export const POLICY_NAME = /^[a-z0-9]([a-z0-9.-]{0,251}[a-z0-9])?$/;

/** It gives settings, and is no part of the emergency stop. */
export const isOrdinary = ({ emergencyStop, switchedAt }: Policy) =>
  emergencyStop === undefined && switchedAt === undefined;

export function policySelects(
  policy: Policy,
  workload: Workload,
  namespace: Namespace | undefined,
): boolean {
  const { selector } = policy;
  return (
    isOrdinary(policy) &&
    (selector.namespaces.length === 0 ||
      selector.namespaces.some(pattern =>
        matchesGlob(pattern.trim().toLowerCase(), workload.namespace),
      )) &&
    Object.entries(selector.namespaceLabels).every(
      ([key, value]) => namespace?.labels[key] === value,
    ) &&
    matchesSelector(selector.labels, workload.labels)
  );
}

/** The highest priority, and of those the name that sorts first. */
export const winnerFirst = (a: Policy, b: Policy) =>
  b.priority - a.priority || (a.name < b.name ? -1 : 1);

export const policiesFor = (
  all: Policy[],
  workload: Workload,
  namespace: Namespace | undefined,
) =>
  all
    .filter(policy => policySelects(policy, workload, namespace))
    .sort(winnerFirst);

export type Freeze = Period & { by: Fact };

/** Those of every matching policy, and not only the winner's: awake wins. */
export const freezesAround = (policies: Policy[], time: number): Freeze[] =>
  policies.flatMap(({ name, freezeWindows }) =>
    freezeWindows.flatMap(window => {
      const by = fact('freeze-window', { policy: name, reason: window.reason });
      return (
        'period' in window ? [window.period] : periodsAround(window.hours, time)
      ).map(period => ({ ...period, by }));
    }),
  );
