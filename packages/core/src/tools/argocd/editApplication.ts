import {
  autoscalersOf,
  dig,
  isSameJson,
  pointerOf,
  StringMap,
  Workload,
} from '../../model';
import {
  DeployedWorkload,
  editDeployed,
  Editing,
  Editor,
  Operation,
  refTo,
  Refusal,
  Repository,
  theOwner,
  valueAt,
  Wish,
} from '../../repository';
import { IgnoreRule, readApplication } from './application';
import { editChartMade, madeFor } from './editChart';
import { whyNotPassedOn } from './generators';
import { ruleFor, selects } from './ignoreRules';
import { ignoreNearMiss, misspeltOption } from './nearMisses';
import { fact, RESPECT_OPTION } from './reasons';
import { pinRule } from './scaledObject';
import { checkClusters, ruleInSet, valuesFor } from './setRule';
import { fillAll } from './variables';

type App = ReturnType<typeof readApplication>;

function corrections(
  index: number,
  before: IgnoreRule,
  after: IgnoreRule,
): Operation[] {
  const pointers = after.jsonPointers ?? [];
  const wrongPointer =
    before.jsonPointers?.findIndex(pointer => !pointers.includes(pointer)) ??
    -1;
  const rightPointer = pointers.find(
    pointer => !before.jsonPointers?.includes(pointer),
  );
  const set = (value: unknown, ...path: (string | number)[]): Operation => ({
    op: 'set',
    path: ['ignoreDifferences', index, ...path],
    value,
  });
  return [
    ...(['group', 'kind'] as const)
      .filter(key => before[key] !== after[key])
      .map(key => set(after[key], key)),
    ...(rightPointer ? [set(rightPointer, 'jsonPointers', wrongPointer)] : []),
  ];
}

/** Where the spec is, and so what a new rule must look like. */
interface Place {
  /** The values of a set's variables. */
  values?: StringMap;
  /** Absent where the spec is this Application's alone, and a rule that nearly fits may be corrected. */
  rule?(): IgnoreRule;
}

function ruleOperations(
  app: App,
  workload: Workload,
  place: Place,
): Operation[] {
  const isCovered = app.ignoreDifferences.some(
    rule =>
      selects(fillAll(rule, place.values ?? {}) as IgnoreRule, workload) &&
      (rule.jsonPointers?.includes(pointerOf(workload)) ||
        rule.jqPathExpressions?.includes(
          pointerOf(workload).replaceAll('/', '.'),
        )),
  );
  if (isCovered) return [];
  const edit = place.rule
    ? undefined
    : ignoreNearMiss({ ...app, cluster: '' }, undefined, workload)?.edit;
  if (edit)
    return corrections(
      edit.index,
      app.ignoreDifferences[edit.index] ?? {},
      edit.rule,
    );
  return [
    {
      op: 'append',
      path: ['ignoreDifferences'],
      value: place.rule?.() ?? ruleFor(workload, false),
    },
  ];
}

function pinOperations(
  { ignoreDifferences }: App,
  deployed: DeployedWorkload,
): Operation[] {
  const { keda } = autoscalersOf(deployed, deployed.workload);
  const value = keda && pinRule(keda);
  return !value || ignoreDifferences.some(rule => isSameJson(rule, value))
    ? []
    : [{ op: 'append', path: ['ignoreDifferences'], value }];
}

function optionOperations({ syncOptions }: App): Operation[] {
  if (syncOptions.includes(RESPECT_OPTION)) return [];
  const misspelt = syncOptions.indexOf(
    misspeltOption(syncOptions) ?? RESPECT_OPTION,
  );
  const path = ['syncPolicy', 'syncOptions'];
  return [
    misspelt < 0
      ? { op: 'append', path, value: RESPECT_OPTION }
      : { op: 'set', path: [...path, misspelt], value: RESPECT_OPTION },
  ];
}

function refuseIfUnfit(set: unknown, operations: Operation[]): void {
  const subject = `The ApplicationSet ${refTo(set).name}`;
  const why = whyNotPassedOn(
    set,
    operations.map(({ path }) => path.join('/')),
  );
  if (why)
    throw new Refusal(
      'ambiguous',
      fact('argocd.set-updates-nothing', { subject, why }),
    );
}

function refuseIfOverridden(set: unknown, operations: Operation[]): void {
  const overrides = JSON.stringify([
    dig(set, 'spec', 'templatePatch'),
    dig(set, 'spec', 'generators'),
  ]);
  if (operations.some(({ path }) => overrides.includes(String(path[0]))))
    throw new Refusal(
      'templated',
      fact('argocd.set-replaces-template', { name: refTo(set).name }),
    );
}

/** `wish` sees an Application's spec, whether that is its own or in the template of its set. */
function editApplication(
  repository: Repository,
  deployed: DeployedWorkload,
  wish: (spec: unknown, set: unknown) => Operation[],
): Repository {
  const owner = theOwner(repository, deployed);
  const isSet = owner.kind === 'ApplicationSet';
  const prefix = isSet ? ['spec', 'template', 'spec'] : ['spec'];
  return editDeployed(repository, owner, object => {
    const operations = wish(
      valueAt(object, prefix),
      isSet ? object : undefined,
    );
    if (isSet && operations.length > 0) refuseIfUnfit(object, operations);
    return operations.map(operation => ({
      ...operation,
      path: [...prefix, ...operation.path],
    }));
  });
}

export function fixApplication(
  repository: Repository,
  deployed: DeployedWorkload,
  editing: Editing,
  steps = deployed.gitops.missing,
): Repository {
  const { workload } = deployed;
  const named = () => ruleFor(workload, true);
  const wish = (spec: unknown, place: Place) => {
    const app = readApplication({
      metadata: { name: '' },
      spec: { ...(spec as object), destination: undefined },
    });
    if (app.malformed)
      throw new Refusal(
        'templated',
        fact('argocd.app-malformed', { malformed: app.malformed }),
      );
    return [
      ...(steps.includes('ignore-differences')
        ? ruleOperations(app, workload, place)
        : []),
      ...(steps.includes('keda-annotation')
        ? pinOperations(app, deployed)
        : []),
      ...(steps.includes('respect-ignore-differences') ||
      steps.includes('keda-annotation')
        ? optionOperations(app)
        : []),
    ];
  };
  const made = madeFor(deployed, editing);
  if (made)
    return editChartMade(repository, made, deployed, editing, spec =>
      wish(spec, { rule: named }),
    );
  const expanded = editing.deployMap.find(
    ({ id, unsure }) => deployed.deliveries?.includes(id) && !unsure?.length,
  );
  // As it was when it made that Application, before the edits for other workloads.
  const template = dig(expanded?.parent?.by?.value, 'spec', 'template');
  return editApplication(repository, deployed, (spec, set) => {
    if (!set) return wish(spec, editing.isNarrow ? { rule: named } : {});
    const values = valuesFor(editing.site, set, deployed);
    const operations = wish(spec, {
      values,
      rule: () => ruleInSet(set, deployed, editing),
    });
    if (operations.length > 0) checkClusters(set, deployed, editing);
    // A templatePatch may be for other apps. Where it was run, this one shows that.
    const isFromTemplate = ({ path }: Operation) =>
      template &&
      isSameJson(
        valueAt(expanded?.by?.value, ['spec', ...path]),
        fillAll(valueAt(template, ['spec', ...path]), values),
      );
    refuseIfOverridden(
      set,
      operations.filter(one => !isFromTemplate(one)),
    );
    return operations;
  });
}

/** The Application is often in another repository than Argo CD's own config. */
export const withSyncOption =
  (editor: Editor): Editor =>
  (repository, deployed, editing) => {
    const changed = editor(repository, deployed, editing);
    if (!deployed.gitops.missing.includes('respect-ignore-differences'))
      return changed;
    try {
      return fixApplication(changed, deployed, editing, [
        'respect-ignore-differences',
      ]);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      editing.notes.unshift(
        `The app's sync option is not among these edits. ${error.message}`,
      );
      return changed;
    }
  };

/** `wish` sees the app's `managedNamespaceMetadata`. `effect` is what the same change to a set's template would do. */
export const editNamespaceMetadata = (
  repository: Repository,
  deployed: DeployedWorkload,
  wish: Wish,
  effect: string,
) =>
  editApplication(repository, deployed, (spec, set) => {
    const prefix = ['syncPolicy', 'managedNamespaceMetadata'];
    const operations = wish(valueAt(spec, prefix));
    if (set && operations.length > 0)
      throw new Refusal(
        'shared',
        fact('argocd.set-shares-namespaces', { effect }),
      );
    return operations.map(one => ({ ...one, path: [...prefix, ...one.path] }));
  });
