import { SleepWay } from '../../model';
import { WayRules } from '../decision/way';
import { fieldRules } from './fieldRules';
import { shrinkRules } from './shrinkRules';

const RULES: Record<SleepWay['id'], WayRules> = {
  scale: fieldRules,
  switch: fieldRules,
  shrink: shrinkRules,
};

export const rulesOf = ({ id }: SleepWay) => RULES[id];
