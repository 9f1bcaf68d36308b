import { z } from 'zod';
import {
  DAY,
  listOf,
  matchesGlob,
  metadataSchema,
  objectSource,
  optional,
  optionalFlag,
  optionalText,
  parseDuration,
  runsBetween,
} from '../../model';
import { Subject } from '../../repository';
import { Application } from './application';

const globs = listOf(z.string());
const windowSchema = z.object({
  kind: optionalText,
  schedule: z.string().default(''),
  duration: z.string().default(''),
  timeZone: optionalText,
  applications: globs,
  clusters: globs,
  namespaces: globs,
  andOperator: optionalFlag,
});
type SyncWindow = z.infer<typeof windowSchema>;

const schema = z.object({
  metadata: metadataSchema,
  spec: optional(z.object({ syncWindows: listOf(windowSchema) })),
});

export const PROJECTS = objectSource(
  'AppProject',
  'appprojects.argoproj.io',
  ['v1alpha1'],
  object => {
    const { metadata, spec } = schema.parse(object);
    const { namespace, name } = metadata;
    const windows = spec?.syncWindows ?? [];
    return { namespace, name, keys: [`${namespace}/${name}`], windows };
  },
);

function isFor(window: SyncWindow, { name, destination }: Application) {
  const lists: [string[], (string | undefined)[]][] = [
    [window.applications, [name]],
    [window.clusters, [destination.name, destination.server]],
    [window.namespaces, [destination.namespace]],
  ];
  const matches = lists
    .filter(([patterns]) => patterns.length > 0)
    .map(([patterns, texts]) =>
      patterns.some(glob =>
        texts.some(text => text && matchesGlob(glob, text)),
      ),
    );
  return (
    matches.includes(true) && !(window.andOperator && matches.includes(false))
  );
}

/** The period that is open now, or else the next. Nothing for a window that cannot be read. */
function periodOf({ schedule, duration, timeZone }: SyncWindow, now: number) {
  const length = parseDuration(duration);
  if (!length.ok) return [];
  const runs = runsBetween(
    schedule,
    timeZone,
    now - length.value,
    now + 366 * DAY,
    1,
  );
  const [start = now + 366 * DAY] = runs ?? [];
  return runs ? [{ start, end: start + length.value }] : [];
}

/** The earliest time at which the app may sync by itself again, if its project's windows stop that now. */
export function blockedUntil(
  app: Application,
  subject: Subject,
): number | undefined {
  const now = subject.now?.();
  const [project] = subject.index.find(
    PROJECTS,
    `${app.controllerNamespace ?? app.namespace}/${app.project}`,
    app.cluster,
  );
  if (now === undefined || !project) return undefined;
  const periods = (kind: string) =>
    project.windows
      .filter(window => window.kind === kind && isFor(window, app))
      .flatMap(window => periodOf(window, now));
  const allowed = periods('allow').map(({ start }) => start);
  const end = Math.max(
    ...periods('deny').flatMap(({ start, end: last }) =>
      start <= now ? last : [],
    ),
    allowed.length > 0 ? Math.min(...allowed) : 0,
  );
  return end > now ? end : undefined;
}
