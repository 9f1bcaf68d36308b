import { z } from 'zod';
import {
  dig,
  fingerprint,
  listAt,
  listOf,
  optional,
  optionalText,
  workloadKey,
} from '../../model';

const resource = z.object({
  kind: z.string().default(''),
  namespace: z.string().default(''),
  name: z.string().default(''),
  status: optionalText,
  hookType: optionalText,
  hookPhase: optionalText,
});

const request = optional(
  z.object({
    initiatedBy: optional(z.object({ automated: z.unknown().optional() })),
    sync: optional(
      z.object({
        dryRun: z.unknown().optional(),
        revision: z.unknown().optional(),
        revisions: z.unknown().optional(),
        resources: listOf(resource),
        syncOptions: optional(z.array(z.string())),
      }),
    ),
  }),
);

const schema = z.object({
  operation: request,
  status: optional(
    z.object({
      resources: listOf(resource),
      operationState: optional(
        z.object({
          phase: optionalText,
          message: optionalText,
          startedAt: optionalText,
          operation: request,
          syncResult: optional(z.object({ resources: listOf(resource) })),
        }),
      ),
    }),
  ),
});

/** Of the syncs that Argo CD starts by itself, only these name their objects. */
export const isSelfHeal = (operation: unknown) =>
  dig(operation, 'initiatedBy', 'automated') === true &&
  listAt(operation, 'sync', 'resources').length > 0;

/** The sync that an Application has been asked for, or is running. */
export function readOperation(application: unknown) {
  const isRunning =
    dig(application, 'status', 'operationState', 'phase') === 'Running';
  if (!isRunning && !dig(application, 'operation')) return undefined;
  const { operation, status } = schema.safeParse(application).data ?? {};
  const state = isRunning ? status?.operationState : undefined;
  const asked = state?.operation ?? operation;
  const sync = asked?.sync;
  if (!sync || sync.dryRun) return undefined;
  // An object of a wave stays Running until Argo CD finds it healthy. Until it says that it waits, the results may be the last sync's.
  const results = state?.message?.startsWith('waiting for')
    ? state.syncResult
    : undefined;
  const running = (results?.resources ?? []).filter(
    ({ hookPhase }) => hookPhase === 'Running',
  );
  return {
    id: fingerprint([sync.revision, sync.revisions, state?.startedAt]),
    options: sync.syncOptions,
    /** Self-heal syncs only what has drifted, and names no namespace. */
    only: sync.resources.map(({ kind, name }) => `${kind}/${name}`),
    /** Self-heal brings no new version, and never ends for an object that something else keeps changing. */
    outOfSync: (isSelfHeal(asked) ? [] : (status?.resources ?? []))
      .filter(one => one.status === 'OutOfSync')
      .map(workloadKey),
    awaited: running.filter(one => !one.hookType).map(workloadKey),
    runsHook: running.some(one => one.hookType),
  };
}

export type Operation = NonNullable<ReturnType<typeof readOperation>>;
