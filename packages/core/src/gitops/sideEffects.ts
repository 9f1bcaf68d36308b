export const DIP_TO_ONE =
  'The deploy that removes replicas sets the workload to one replica, once. Scale it back, or let its autoscaler do so.';
export const STARTS_AT_ONE =
  'When the workload is created anew, it starts with one replica.';
export const REPLICAS_LIST =
  "A kustomization's `replicas:` list puts the field back: remove this workload from it too.";

export const ONLY_AT_CREATION =
  "Afterwards Git's replicas matter only when the workload is created.";
