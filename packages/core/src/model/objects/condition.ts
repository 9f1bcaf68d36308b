import { IsoTime } from './formats';

/** @public */
export interface Condition {
  type: string;
  status: 'True' | 'False';
  reason: string;
  message: string;
  lastTransitionTime: IsoTime;
}
