import { Scalar } from '../ways/way';
import { CronDialect } from './cronRuns';

/** Where a CRD says that its scale subresource has the count and the pods' selector. */
export interface ScalePaths {
  specReplicasPath: string;
  statusReplicasPath?: string;
  labelSelectorPath?: string;
}

/**
 * Asks about one field of an object, or one of its conditions. Without
 * `values`, the field must be there, or the condition true.
 */
export interface FieldTest {
  pointer?: string;
  condition?: string;
  /** For a condition, each is a status or a reason. */
  values?: Scalar[];
}

/** Objects of another kind, each of which names a resource in its own namespace. */
export interface RelatedObjects {
  /** Without these two, it has the resource's own. */
  group?: string;
  version?: string;
  kind: string;
  plural: string;
  /** A pointer to the name of the resource. */
  nameAt: string;
  matchLabels?: Record<string, string>;
}

/** Work of an operator that a pause would break. In each list of tests, one is enough. */
export interface OperationDefinition {
  type: 'backup' | 'restore' | 'upgrade';
  /** Without these, the tests are made on the resource itself. */
  objects?: RelatedObjects;
  while?: FieldTest[];
  until?: FieldTest[];
  /** The operator stops the resource by its switch for this work, and starts it again itself. */
  usesSwitch?: boolean;
  /** It has ended so that the resource is not safe to start. */
  failed?: FieldTest[];
}

/** Where the schedules of backups are. */
export interface BackupDefinition {
  /** Without these, the pointers lead into the resource itself. */
  objects?: RelatedObjects;
  /** A `*` stands for each entry there, and for that same entry in the tests. */
  schedule: string;
  /** The schedule that the operator uses where there is none. */
  default?: string;
  dialect?: CronDialect;
  timeZone?: string;
  /** A pointer to the operator's own time for the next run. */
  nextRun?: string;
  /** Each of these must hold, and none of `unless`. */
  when?: FieldTest[];
  unless?: FieldTest[];
}

/** The spec of a WorkloadKind, with what its CRD adds. */
export interface KindDefinition {
  group: string;
  version: string;
  kind: string;
  plural: string;
  sleep?: { pointer: string; value: Scalar };
  ready?: {
    condition?: string;
    pointer?: string;
    value?: Scalar;
    /** Troubles of the operator's own, during which the pods alone decide. */
    despite?: FieldTest[];
  };
  /** `{{name}}` in a value is the resource's name. */
  pods?: { matchLabels: Record<string, string> };
  /** Its pods keep data, which is lost without volume claims. */
  stateful?: boolean;
  /** Members that hold no data, such as proxies: a label's key, and its values on them. */
  statelessMembers?: Record<string, string[]>;
  operations?: OperationDefinition[];
  backups?: BackupDefinition[];
  /** It serves nobody, and sleeps with its component as a CronJob does. */
  followsComponent?: boolean;
  scale?: ScalePaths;
}
