import { StringMap } from '../objects/schema';

/** Another tool that puts the same workload to sleep. */
export interface OtherScaler {
  tool: 'kube-downscaler' | 'kube-green';
  /** What makes it do so, as in "the SleepInfo nights". */
  through: string;
  /** What to do before Napwake can take the workload on. */
  handOver: string;
  /** Works out the annotations that mean the same to Napwake, and where they do not. */
  translate(): Translation;
}

export interface Translation {
  settings: StringMap;
  differences: string[];
}
