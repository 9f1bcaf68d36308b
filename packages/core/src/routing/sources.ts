import { ObjectSource } from '../objects/objectIndex';

/** Objects in a workload's namespace that decide whether a caller reaches it. */
export const ROUTING_SOURCES: ObjectSource[] = [];
