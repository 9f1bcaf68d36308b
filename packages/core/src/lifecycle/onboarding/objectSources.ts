import {
  DISRUPTION_BUDGETS,
  ObjectSource,
  TARGET_GROUP_BINDINGS,
  VPAS,
} from '../../model';
import { advisorSourcesOf, Toolbox } from '../../repository';
import { CONTROL_PLANE_SOURCES } from './controlPlane';

/** All that the controller reads beside the workloads. */
export const objectSourcesOf = (tools: Toolbox): ObjectSource[] => [
  ...advisorSourcesOf(tools),
  ...CONTROL_PLANE_SOURCES,
  TARGET_GROUP_BINDINGS,
  VPAS,
  DISRUPTION_BUDGETS,
];
