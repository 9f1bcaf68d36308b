import {
  FIELD_MANAGER,
  kindOf,
  listAt,
  pointerOf,
  toSnippet,
  Workload,
} from '../../model';
import {
  DeployedWorkload,
  editDeployed,
  Editor,
  isOwned,
  Operation,
  Path,
  textAt,
  valueAt,
} from '../../repository';
import { ArgoConfig } from './config';
import { fieldsInForce } from './configEntries';

const API_VERSION = 'argoproj.io/v1beta1';
const RULES = ['spec', 'resourceIgnoreDifferences'];

/** Where a change to `argocd-cm` goes when argocd-operator or OpenShift GitOps writes it. */
export const inOperatorResource = (
  { operatorResource: name, namespace }: ArgoConfig,
  spec: object,
) => ({
  where: `The ArgoCD resource ${namespace}/${name}, from which its operator writes argocd-cm`,
  yaml: toSnippet({
    apiVersion: API_VERSION,
    kind: 'ArgoCD',
    metadata: { name, namespace },
    spec,
  }),
});

/** The list is given whole, with the rules that the operator has written so far. */
export function operatorRules(
  config: ArgoConfig,
  workloads: Workload[],
  owned = false,
) {
  const withItem = (list: string[] = [], item: string) => [...list, item];
  if (owned) {
    const fields = fieldsInForce(config, '*', '*');
    const managedFieldsManagers = withItem(
      fields.managedFieldsManagers,
      FIELD_MANAGER,
    );
    return {
      resourceIgnoreDifferences: { all: { ...fields, managedFieldsManagers } },
    };
  }
  const added = workloads.map(workload => {
    const [{ group }, { kind }] = [kindOf(workload), workload];
    const fields = fieldsInForce(config, group, kind);
    return {
      group,
      kind,
      customization: {
        ...fields,
        jsonPointers: withItem(fields.jsonPointers, pointerOf(workload)),
      },
    };
  });
  const kept = config.rules.flatMap(({ group, kind, fields, unused }) =>
    fields.ok &&
    !unused &&
    kind !== '*' &&
    !added.some(one => one.group === group && one.kind === kind)
      ? [{ group, kind, customization: fields.value }]
      : [],
  );
  return {
    resourceIgnoreDifferences: { resourceIdentifiers: [...kept, ...added] },
  };
}

function operationsOn(
  resource: unknown,
  deployed: DeployedWorkload,
): Operation[] {
  const { workload } = deployed;
  const extend = (path: Path, value: string): Operation[] => {
    const list = valueAt(resource, path);
    return Array.isArray(list) && list.includes(value)
      ? []
      : [{ op: 'append', path, value }];
  };
  if (isOwned(deployed))
    return extend([...RULES, 'all', 'managedFieldsManagers'], FIELD_MANAGER);
  const [{ group }, { kind }] = [kindOf(workload), workload];
  const path = [...RULES, 'resourceIdentifiers'];
  const index = listAt(resource, ...path).findIndex(
    one => textAt(one, 'group') === group && textAt(one, 'kind') === kind,
  );
  return index < 0
    ? [
        {
          op: 'append',
          path,
          value: {
            group,
            kind,
            customization: { jsonPointers: [pointerOf(workload)] },
          },
        },
      ]
    : extend(
        [...path, index, 'customization', 'jsonPointers'],
        pointerOf(workload),
      );
}

export const fixOperatorResource: Editor = (repository, deployed) => {
  const { configOwner: name = '', configNamespace: namespace } =
    deployed.origins;
  return editDeployed(
    repository,
    { group: 'argoproj.io', kind: 'ArgoCD', name, namespace },
    resource => operationsOn(resource, deployed),
  );
};
