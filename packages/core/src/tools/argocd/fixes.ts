import { toSnippet } from '../../model';
import { Fix, leaveOutFix, onlyAtCreation } from '../../repository';
import {
  applicationFix,
  FixNeeds,
  placeInApplication,
  specChange,
} from './applicationFix';
import { globalEntry, ownedModeEntry } from './configEntries';
import { inOperatorResource, operatorRules } from './operator';
import { RESPECT_OPTION } from './reasons';

function globalYaml({ workload, config, app, owned }: FixNeeds) {
  const data = owned ? ownedModeEntry(config) : globalEntry(workload, config);
  const metadata = {
    name: 'argocd-cm',
    namespace: config?.namespace ?? app?.controllerNamespace ?? 'argocd',
  };
  return {
    configMap: toSnippet({
      apiVersion: 'v1',
      kind: 'ConfigMap',
      metadata,
      data,
    }),
    values: toSnippet({ configs: { cm: data } }),
  };
}

function allAppsFixes(needs: FixNeeds): Fix[] {
  const { workload, config, needsOption } = needs;
  const { configMap, values } = globalYaml(needs);
  const option = needsOption
    ? placeInApplication(needs, specChange({ ...needs, needsRule: false }))
    : undefined;
  const extend = config ? '' : ' (extend the key if it is there)';
  const withOption = (where: string, yaml: string) =>
    option
      ? {
          where: `${where}${extend}. Then: ${option.where}`,
          yaml: `${yaml}---\n${option.yaml}`,
        }
      : { where: `${where}${extend}`, yaml };
  const sideEffects = [
    needs.owned
      ? 'It covers only workloads in owned mode, and only once Napwake has scaled them.'
      : `No app of this Argo CD shows a ${workload.kind}'s ${workload.way.field} as a difference any more, production included.`,
    `Each app still needs ${RESPECT_OPTION}, or its next sync sets ${workload.way.field}.`,
    onlyAtCreation(workload),
  ];
  if (config?.operatorResource) {
    const { where, yaml } = inOperatorResource(
      config,
      operatorRules(config, [workload], needs.owned),
    );
    return [
      {
        id: 'argocd-operator',
        title: 'Change all Argo CD apps at once',
        forAll: 'ArgoCD entry',
        ...withOption(where, yaml),
        sideEffects,
      },
    ];
  }
  return [
    {
      id: 'argocd-cm',
      title: 'Change all Argo CD apps at once',
      forAll: 'argocd-cm entry',
      ...withOption('The ConfigMap argocd-cm', configMap),
      sideEffects,
    },
    {
      id: 'argocd-helm-values',
      title: "Change all apps, through Argo CD's Helm values",
      forAll: 'Helm value',
      ...withOption("The values of Argo CD's own Helm chart", values),
      sideEffects,
    },
  ];
}

export function argoFixes(needs: FixNeeds): Fix[] {
  if (!needs.needsRule) return [applicationFix(needs)];
  // A replace puts the default back into a manifest that has no replicas.
  const leaveOut = needs.replaces
    ? []
    : [
        leaveOutFix(
          needs.workload,
          `The workload's manifest, in the source of the Application ${needs.metadata.name}`,
        ),
      ];
  // One entry for a whole fleet is what owned mode is for.
  if (needs.owned)
    return [...allAppsFixes(needs), applicationFix(needs), ...leaveOut];
  return [applicationFix(needs), ...allAppsFixes(needs), ...leaveOut];
}
