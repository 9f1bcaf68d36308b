import { IgnoreRule, readApplication } from '../../gitops/argocd/application';
import { ruleFor, selects } from '../../gitops/argocd/ignoreRules';
import {
  ignoreNearMiss,
  misspeltOption,
  RESPECT_OPTION,
} from '../../gitops/argocd/nearMisses';
import { pointerOf } from '../../workloads/kinds';
import { dig } from '../../workloads/schema';
import { Workload } from '../../workloads/workload';
import { DeployedWorkload } from '../change';
import { editDeployed } from '../editDeployed';
import { Refusal } from '../refusal';
import { Repository } from '../repository';
import { Operation, valueAt } from '../yaml/operations';
import { theOwner } from './targets';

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

/** A set's template reaches production too, so no rule of its own is widened. */
function ruleOperations(
  app: App,
  workload: Workload,
  isSet: boolean,
): Operation[] {
  const isCovered = app.ignoreDifferences.some(
    rule =>
      selects(rule, workload) &&
      (rule.jsonPointers?.includes(pointerOf(workload)) ||
        rule.jqPathExpressions?.includes(
          pointerOf(workload).replaceAll('/', '.'),
        )),
  );
  if (isCovered) return [];
  const edit = isSet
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
      value: ruleFor(workload, isSet),
    },
  ];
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

/** `wish` sees an Application's spec, whether that is its own or in the template of its set. */
export function editApplication(
  repository: Repository,
  deployed: DeployedWorkload,
  wish: (spec: unknown, isSet: boolean) => Operation[],
): Repository {
  const owner = theOwner(repository, deployed);
  const isSet = owner.kind === 'ApplicationSet';
  const prefix = isSet ? ['spec', 'template', 'spec'] : ['spec'];
  return editDeployed(repository, owner, object => {
    const operations = wish(valueAt(object, prefix), isSet);
    const overrides = JSON.stringify([
      dig(object, 'spec', 'templatePatch'),
      dig(object, 'spec', 'generators'),
    ]);
    if (operations.some(({ path }) => overrides.includes(String(path[0]))))
      throw new Refusal(
        'templated',
        `The templatePatch or a generator of the ApplicationSet ${owner.name} replaces that part of its template.`,
      );
    return operations.map(operation => ({
      ...operation,
      path: [...prefix, ...operation.path],
    }));
  });
}

export function fixApplication(
  repository: Repository,
  deployed: DeployedWorkload,
  steps = deployed.gitops.missing,
): Repository {
  return editApplication(repository, deployed, (spec, isSet) => {
    const app = readApplication({
      metadata: { name: '' },
      spec: { ...(spec as object), destination: undefined },
    });
    if (app.malformed)
      throw new Refusal(
        'templated',
        `The Application has a template or a mistake where the fix goes (${app.malformed}).`,
      );
    return [
      ...(steps.includes('ignore-differences')
        ? ruleOperations(app, deployed.workload, isSet)
        : []),
      ...(steps.includes('respect-ignore-differences')
        ? optionOperations(app)
        : []),
    ];
  });
}
