import { ObjectSource } from '../objects/objectIndex';

/** Objects in a workload's namespace that tell what its operator is doing. */
export const OPERATOR_SOURCES: ObjectSource[] = [];
