import { AUTOSCALER_SOURCES, ObjectSource, SLEEP_INFOS } from '../../model';
import { Toolbox } from './toolbox';

/** What a verdict needs beside the workloads: the objects of the tools, the autoscalers and the other scalers. */
export const advisorSourcesOf = (tools: Toolbox): ObjectSource[] => [
  ...tools.objects,
  ...AUTOSCALER_SOURCES,
  SLEEP_INFOS,
];
