import {
  autoscalersOf,
  dig,
  FIELD_MANAGER,
  matchesGlob,
  PAUSED_REPLICAS,
  PIN_ANNOTATIONS,
  PIN_MARK,
  pointerTo,
  SCALED_OBJECTS,
  ScaledObject,
  toYaml,
} from '../../model';
import {
  Assessment,
  Fix,
  isAmong,
  isPerson,
  Judgement,
  leavePinOutFix,
  mayRevert,
  pinStep,
  reverts,
  revertsOnSync,
  Subject,
  wroteTo,
} from '../../repository';
import {
  Application,
  APPLICATIONS,
  ARGO_CD,
  IgnoredFields,
  IgnoreRule,
  syncsWith,
} from './application';
import { placeInApplication } from './applicationFix';
import { SCALED_OBJECT_HEALTH } from './config';
import {
  appInTrackingId,
  configOf,
  parentOf,
  trackingOf,
} from './findApplication';
import { inOperatorResource } from './operator';
import { fact, RESPECT_OPTION } from './reasons';

const pointerToAnnotation = (annotation: string) =>
  pointerTo(['metadata', 'annotations', annotation]);

/** The Application that syncs it, if that can be told. */
function applicationOf(
  keda: ScaledObject,
  subject: Subject,
): Application | undefined {
  const { group, kind } = SCALED_OBJECTS;
  const appId = appInTrackingId(group, { ...keda, kind });
  if (!appId && !wroteTo(keda, ARGO_CD.managers)) return undefined;
  const tracking = trackingOf(subject);
  return appId && appId !== tracking?.appId
    ? subject.index.find(APPLICATIONS, `id:${appId}`)[0]
    : tracking?.applications[0];
}

function ignoresAnnotation(
  {
    jsonPointers = [],
    jqPathExpressions = [],
    managedFieldsManagers = [],
  }: IgnoredFields,
  key: string,
  { jq }: Subject,
): boolean {
  const deletes = (expression: string) => {
    const answer = jq.delete(expression, [
      { metadata: { annotations: { [key]: '0' } } },
    ]);
    return (
      answer.state === 'done' &&
      answer.outputs.every(
        output => dig(output, 'metadata', 'annotations', key) === undefined,
      )
    );
  };
  return (
    managedFieldsManagers.includes(FIELD_MANAGER) ||
    [pointerToAnnotation(key), '/metadata/annotations', '/metadata'].some(
      pointer => jsonPointers.includes(pointer),
    ) ||
    jqPathExpressions.some(deletes)
  );
}

function rulesFor(
  keda: ScaledObject,
  app: Application,
  subject: Subject,
): IgnoredFields[] {
  const global = (configOf(app, subject)?.rules ?? []).flatMap(
    ({ group, kind, fields, unused }): IgnoreRule[] =>
      fields.ok && !unused ? [{ group, kind, ...fields.value }] : [],
  );
  return [...app.ignoreDifferences, ...global].filter(
    ({ group = '', kind = '', name, namespace }) =>
      matchesGlob(group, SCALED_OBJECTS.group) &&
      matchesGlob(kind, SCALED_OBJECTS.kind) &&
      (name || keda.name) === keda.name &&
      (namespace || keda.namespace) === keda.namespace,
  );
}

export const pinRule = ({ namespace, name }: ScaledObject): IgnoreRule => ({
  group: SCALED_OBJECTS.group,
  kind: SCALED_OBJECTS.kind,
  name,
  namespace,
  jsonPointers: PIN_ANNOTATIONS.map(pointerToAnnotation),
});

/** `undefined` where it cannot be told. */
function gitSetsPin({
  lastAppliedPauses,
  usersValue,
  usersValueBy = '',
}: ScaledObject): boolean | undefined {
  if (isAmong(ARGO_CD.managers, usersValueBy)) return true;
  if (lastAppliedPauses !== undefined) return lastAppliedPauses;
  return usersValue === undefined || isPerson(usersValueBy) ? false : undefined;
}

export function judgePinUnderArgoCd(
  subject: Subject,
  keda: ScaledObject,
): Judgement | undefined {
  const app = applicationOf(keda, subject);
  if (!app) return undefined;
  const isInGit = gitSetsPin(keda);
  const replaces = syncsWith('Replace', app, keda);
  if (isInGit === false && !replaces) return undefined;
  const rules = rulesFor(keda, app, subject);
  const hasRule = (replaces ? PIN_ANNOTATIONS : [PAUSED_REPLICAS]).every(key =>
    rules.some(rule => ignoresAnnotation(rule, key, subject)),
  );
  const hasOption = app.syncOptions.includes(RESPECT_OPTION);
  if (hasRule && hasOption) return undefined;

  const [{ name }, scaledObject] = [app, keda.name];
  let outlook = mayRevert(
    fact('argocd.pin-perhaps-in-git', { name, scaledObject }),
  );
  if (replaces)
    outlook = revertsOnSync(
      fact('argocd.pin-replaced', { name, scaledObject }),
    );
  if (isInGit)
    outlook = (app.selfHeal && !hasRule ? reverts : revertsOnSync)(
      fact('argocd.pin-in-git', { name, scaledObject }),
    );
  const ignore: Fix = {
    id: 'argocd-scaled-object',
    title: "Ignore the ScaledObject's annotations",
    ...placeInApplication(
      {
        metadata: { name, namespace: app.namespace },
        app,
        parent: parentOf(app, subject),
      },
      {
        ignoreDifferences: hasRule
          ? undefined
          : [...app.ignoreDifferences, pinRule(keda)],
        syncPolicy: hasOption
          ? undefined
          : { syncOptions: [...app.syncOptions, RESPECT_OPTION] },
      },
    ),
    sideEffects: [
      `After this change, the ${PAUSED_REPLICAS} in Git is used only while the ScaledObject has none.`,
    ],
  };
  return {
    ...outlook,
    fixes: [ignore, ...(replaces ? [] : [leavePinOutFix(keda)])],
    checklist: [pinStep(keda)],
  };
}

// A script for a kind replaces Argo CD's own, so this also has to judge those that Napwake has not pinned.
const HEALTH_SCRIPT = `if (obj.metadata.annotations or {})["${PIN_MARK}"] then
  return { status = "Healthy", message = "Paused by Napwake" }
end
local found = {}
for _, condition in ipairs((obj.status or {}).conditions or {}) do
  found[condition.type .. "=" .. condition.status] = condition.message or ""
end
for _, case in ipairs({
  { "Fallback=True", "Degraded" }, { "Ready=False", "Degraded" },
  { "Paused=True", "Suspended" }, { "Ready=True", "Healthy" },
}) do
  if found[case[1]] then return { status = case[2], message = found[case[1]] } end
end
return { status = "Progressing" }
`;

/** Argo CD calls a pinned ScaledObject Suspended, and a sync waits for it. */
export function healthAdvice(subject: Subject): Assessment['advice'] {
  const { keda } = autoscalersOf(subject, subject.workload);
  const app = keda && applicationOf(keda, subject);
  const config = app && configOf(app, subject);
  if (!keda || !app || config?.hasScaledObjectHealth) return undefined;
  const { group, kind } = SCALED_OBJECTS;
  const metadata = {
    name: 'argocd-cm',
    namespace: config?.namespace ?? app.namespace,
  };
  return {
    message: `While it is paused, Argo CD shows the ScaledObject ${keda.name} as Suspended, and Napwake wakes the workload whenever a sync waits for it. With this optional health check, Argo CD shows it as Healthy instead.`,
    ...(config?.operatorResource
      ? inOperatorResource(config, {
          resourceHealthChecks: [{ group, kind, check: HEALTH_SCRIPT }],
        })
      : {
          where: 'The ConfigMap argocd-cm',
          yaml: toYaml({
            apiVersion: 'v1',
            kind: 'ConfigMap',
            metadata,
            data: { [SCALED_OBJECT_HEALTH]: HEALTH_SCRIPT },
          }),
        }),
  };
}
