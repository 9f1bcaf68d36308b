import { SleepWay } from '../../model';
import { WayStages } from '../decision/way';
import { fieldStages } from './fieldStages';
import { shrinkStages } from './shrinkStages';

const STAGES: Record<SleepWay['id'], WayStages> = {
  scale: fieldStages,
  switch: fieldStages,
  shrink: shrinkStages,
};

export const stagesOf = ({ id }: SleepWay) => STAGES[id];
