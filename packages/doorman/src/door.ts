import { EndpointSlice, RouteMark, workloadKey } from '@napwake/core';

/** One port of the doorman's, which stands for one port of one Service. */
export interface Door {
  namespace: string;
  service: string;
  portName: string;
  mark: RouteMark;
  /** The ready pods of that Service, and nothing else. */
  pods(): { address: string; port: number }[];
  /** Calls `listener` whenever those may have changed. Returns the way to stop that. */
  watch(listener: () => void): () => void;
  /** Gone while the door only lingers. */
  slice?: EndpointSlice;
}

export const workloadOf = ({ namespace, mark }: Door) =>
  workloadKey({ ...mark, namespace });
