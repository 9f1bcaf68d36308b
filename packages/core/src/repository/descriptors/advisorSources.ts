import { AUTOSCALER_SOURCES } from '../../model/autoscalers/autoscalers';
import { ObjectSource } from '../../model/objects/objectIndex';
import { SLEEP_INFOS } from '../../model/scalers/kubeGreen';
import { Toolbox } from './toolbox';

/** What a verdict needs beside the workloads: the objects of the tools, the autoscalers and the other scalers. */
export const advisorSourcesOf = (tools: Toolbox): ObjectSource[] => [
  ...tools.objects,
  ...AUTOSCALER_SOURCES,
  SLEEP_INFOS,
];
