import {
  EndpointSlice,
  Entrance,
  PinWrite,
  PodWrite,
  RecordWrite,
  SpecWrite,
} from '../../model';
import { ManagedWorkload } from '../record/managedWorkload';
import { WorkloadEvent, WorkloadStatus } from '../record/status';

/** The writes that a wake can need. With `owned`, by a server-side apply that leaves Napwake the owner of the field. */
export type WorkloadWrite =
  (SpecWrite & { owned?: boolean }) | PinWrite | RecordWrite | PodWrite;

export interface StatusWrite {
  type: 'write-status';
  resource: ManagedWorkload;
  status: WorkloadStatus;
}

export type Action =
  | WorkloadWrite
  /** Becomes the owner of the field, or gives it up. Neither changes the count. */
  | { type: 'own' | 'release' }
  /** Makes a Service lead to the doorman, through an EndpointSlice of our own. */
  | {
      type: 'route';
      resource: ManagedWorkload;
      entrance: Entrance;
      existing?: EndpointSlice;
      wake: 'request' | 'ask';
      robots: string[];
      since: string;
    }
  | { type: 'unroute'; route: EndpointSlice }
  | { type: 'create-resource' }
  | StatusWrite
  /** Reads the workload anew. If the status is still ahead of it, the status is put right. */
  | { type: 'reread'; resource: ManagedWorkload }
  | { type: 'delete-resource'; resource: ManagedWorkload }
  /** For what no status carries. */
  | { type: 'emit'; event: WorkloadEvent };

/** Of several chores, the first that needs a write. The next reconcile finds the rest. */
export const firstOf = <T extends Action>(...chores: T[][]) =>
  chores.find(actions => actions.length > 0) ?? [];

export const changesSpec = (action: Action): action is SpecWrite =>
  action.type === 'down' || action.type === 'up';

export interface Decision {
  /** In order. After a failure the rest is dropped, and the next reconcile decides afresh. */
  actions: Action[];
  requeueAt?: number;
}
