import { SleepWay } from '../../sleep/way';
import { fieldStages } from './fieldStages';
import { shrinkStages } from './shrinkStages';
import { WayStages } from './way';

const STAGES: Record<SleepWay['id'], WayStages> = {
  scale: fieldStages,
  switch: fieldStages,
  shrink: shrinkStages,
};

export const stagesOf = ({ id }: SleepWay) => STAGES[id];
