import { EndpointSlice, RouteMark, workloadKey } from '@napwake/core';

/** A ready pod, and the port at which it serves a door's callers. */
export interface Upstream {
  name: string;
  address: string;
  port: number;
}

/** One port of the doorman's, which stands for one port of one Service. */
export interface Door {
  namespace: string;
  service: string;
  portName: string;
  mark: RouteMark;
  /** The ready pods of that Service, and nothing else. */
  pods(): Upstream[];
  /** Whether another Service's callers may arrive at the same port. */
  isShared(): boolean;
  /** Calls `listener` whenever either may have changed. Returns the way to stop that. */
  watch(listener: () => void): () => void;
  /** Gone while the door only lingers. */
  slice?: EndpointSlice;
}

export const workloadOf = ({ namespace, mark }: Door) =>
  workloadKey({ ...mark, namespace });
