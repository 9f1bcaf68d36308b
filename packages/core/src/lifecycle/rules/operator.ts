import { Observation } from '../observation';
import { Obstacle, SleepRule, WakeRule } from './rule';

export const obstacleOfOperator = (
  _observation: Observation,
): Obstacle | undefined => undefined;

export const maintenanceKeepsAwake: SleepRule = () => [];

export const maintenanceWakes: WakeRule = () => undefined;
