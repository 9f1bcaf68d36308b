import { SleepWay } from '../../sleep/way';
import { fieldRules } from './fieldRules';
import { shrinkRules } from './shrinkRules';
import { WayRules } from './way';

const RULES: Record<SleepWay['id'], WayRules> = {
  scale: fieldRules,
  switch: fieldRules,
  shrink: shrinkRules,
};

export const rulesOf = ({ id }: SleepWay) => RULES[id];
