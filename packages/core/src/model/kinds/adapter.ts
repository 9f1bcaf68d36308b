import { z } from 'zod';
import { listOf, optional, stringMap } from '../objects/schema';
import { Selector } from '../objects/selector';
import { Scalar, SleepWay } from '../ways/way';
import { KindDefinition } from './definition';
import { UnsavedData } from './unsavedData';

export const podTemplateSchema = optional(
  z.object({
    metadata: optional(z.object({ labels: stringMap, annotations: stringMap })),
    // Loose, for what a pod reserves and what its configuration names.
    spec: optional(
      z.looseObject({
        containers: listOf(
          z.looseObject({
            name: z.string().default(''),
            image: z.string().default(''),
            resources: z.unknown().optional(),
          }),
        ),
      }),
    ),
  }),
);

/** What each kind keeps in a place of its own. */
export interface KindDetails {
  podSelector: Selector;

  readyReplicas: number;
  /** Why the cluster does not create its pods, in the cluster's words. */
  podsRefused?: string;
  /** Its controller has yet to create a pod, or to say why it cannot. */
  awaitsPods?: boolean;
  /** The workload in its namespace whose pod template it runs. */
  templateFrom?: { kind: string; name: string };
  isRollingOut?: boolean;
  /** Its controller promotes a new version once the pods that it asks for are ready, which at zero replicas is at once. */
  promotesReleases?: boolean;
  /** How many pods its controller has counted, if one has, and how many of those run an older pod template. */
  podCount?: number;
  olderPods?: number;
  /** How many pods its one replica stands for, where the cluster chooses that. It is zero during sleep. */
  podsPerReplica?: number;
  /** A pod of its present template is ready. Absent for a kind that cannot tell. */
  runsPresentVersion?: boolean;
  /** Its controller removes a pod only while all earlier ones are ready. */
  stopsInOrder?: boolean;
  unsavedData?: UnsavedData;
  schedule?: { cron: string; zone?: string; startsWithin?: number };
  runsJob?: boolean;
  deletesVolumesWhenScaled?: boolean;
  /** Its pods have names of their own, and no volume that outlasts them. */
  claimsNoVolumes?: boolean;
  /** Of a taught kind: the value at its switch. */
  atSwitch?: Scalar;
}

/** What Napwake knows of one kind of workload. */
export interface KindFacts {
  kind: string;
  group: string;
  version: string;
  plural: string;
  shortName?: string;
  way: SleepWay;
  /** A cluster may lack it, or keep it from us, without stopping the rest. */
  isOptional?: boolean;
  /** Only the workload's own label opts it in, since such workloads usually serve their nodes. */
  needsOwnLabel?: boolean;
  /** It serves nobody and has no use to measure, so it sleeps with its component. */
  isScheduled?: boolean;
  /** What its pods' names have after its own. */
  podSuffix?: RegExp;
  /** The kind that controls its pods. Only with this can they be shrunk. */
  podsMadeBy?: string;
  /** The label with which that one's name goes on from the workload's own. */
  revisionLabel?: string;
  /** kubectl's arguments that bring back its previous version. */
  undoArguments?(name: string): string[];
  /** The WorkloadKind's spec, for a kind that was taught. */
  definition?: KindDefinition;
  /** That WorkloadKind is gone or has changed, and is remembered only to wake what sleeps by it. */
  isRetired?: boolean;
}

export interface KindAdapter extends KindFacts {
  /** Throws a `ZodError` for an object of another shape. */
  read(object: unknown): KindDetails & {
    podTemplate: z.infer<typeof podTemplateSchema>;
    /** Anything that changes with each deploy that should wake it. */
    revision?: unknown;
  };
}
