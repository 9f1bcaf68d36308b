import { VPAS } from '../../model/autoscalers/vpa';
import { ObjectSource } from '../../model/objects/objectIndex';
import { TARGET_GROUP_BINDINGS } from '../../model/routing/bypasses';
import { DISRUPTION_BUDGETS } from '../../model/workloads/disruptionBudget';
import { advisorSourcesOf } from '../../repository/descriptors/advisorSources';
import { Toolbox } from '../../repository/descriptors/toolbox';
import { CONTROL_PLANE_SOURCES } from './controlPlane';

/** All that the controller reads beside the workloads. */
export const objectSourcesOf = (tools: Toolbox): ObjectSource[] => [
  ...advisorSourcesOf(tools),
  ...CONTROL_PLANE_SOURCES,
  TARGET_GROUP_BINDINGS,
  VPAS,
  DISRUPTION_BUDGETS,
];
