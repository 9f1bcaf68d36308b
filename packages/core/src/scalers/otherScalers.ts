import { AUTOSCALER_SOURCES } from '../autoscalers/autoscalers';
import { VPAS } from '../autoscalers/vpa';
import { Toolbox } from '../gitops/toolbox';
import { ObjectLookup, ObjectSource } from '../objects/objectIndex';
import { CONTROL_PLANE_SOURCES } from '../onboarding/controlPlane';
import { TARGET_GROUP_BINDINGS } from '../routing/bypasses';
import { DISRUPTION_BUDGETS } from '../workloads/disruptionBudget';
import { Namespace } from '../workloads/namespace';
import { Workload } from '../workloads/workload';
import { kubeDownscalerOf } from './kubeDownscaler';
import { kubeGreenOf, SLEEP_INFOS } from './kubeGreen';
import { OtherScaler } from './scaler';

export function otherScalersOf(
  { cluster, index }: { cluster: string; index: ObjectLookup },
  workload: Workload,
  namespace: Namespace | undefined,
): OtherScaler[] {
  return [
    kubeDownscalerOf(workload, namespace),
    kubeGreenOf(workload, index.find(SLEEP_INFOS, workload.namespace, cluster)),
  ].filter(scaler => scaler !== undefined);
}

/** What a verdict needs beside the workloads: the objects of the tools, the autoscalers and the other scalers. */
export const advisorSourcesOf = (tools: Toolbox): ObjectSource[] => [
  ...tools.objects,
  ...AUTOSCALER_SOURCES,
  SLEEP_INFOS,
];

/** All that the controller reads beside the workloads. */
export const objectSourcesOf = (tools: Toolbox): ObjectSource[] => [
  ...advisorSourcesOf(tools),
  ...CONTROL_PLANE_SOURCES,
  TARGET_GROUP_BINDINGS,
  VPAS,
  DISRUPTION_BUDGETS,
];
