/** What is joined to a workload from the objects of its operator. */
export interface OperatorDetails {}
