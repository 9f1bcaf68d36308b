import { ObjectSource, ScaledObject } from '../../model';
import { Repository } from '../files/repository';
import { GitSource } from '../files/sources';
import {
  Delivery,
  Leniency,
  Placed,
  Site,
  Vicinity,
} from '../rendering/delivery';
import { Gap } from '../rendering/gaps';
import { Rendered } from '../rendering/rendering';
import { Assessment, DeployedBy } from './assessment';
import { ObjectChange, Sync, Touched } from './sync';
import { GitOpsToolRules, Judgement, Subject, Surroundings } from './tool';

/** Where in Git a workload, and the object that deploys it, come from. A list is empty where the cluster does not tell. */
export interface Origins {
  workload: GitSource[];
  ofOwner: GitSource[];
  owner?: { group: string; kind: string; namespace: string; name: string };
  /** The file that has `owner`, where the repository tells. */
  ownerFile?: string;
  /** Of the tool's own config. */
  ofConfig?: GitSource[];
  configNamespace?: string;
  /** The operator's object from which that config is made. */
  configOwner?: string;
  createsNamespace?: boolean;
}

/** A workload, with what the cluster tells of how it is deployed. */
export interface DeployedWorkload extends Subject {
  gitops: Assessment;
  origins: Origins;
  /** The ids of the deliveries that may be its own. Absent where the repository does not tell. */
  deliveries?: string[];
  /** It was found in the repository, where the user chose it by its namespace or by its environment. */
  chosenBy?: 'namespace' | 'environment';
}

/** A delivery in its place. */
export interface Deployed extends Delivery {
  /** The same before and after an edit. */
  id: string;
  cluster: string;
  environment: string;
  parent?: Deployed;
  /** The tool's object that deploys it. */
  by?: Placed;
  deploys?: ToolDeploys;
  isLeaf: boolean;
  rendered: Rendered;
}

/** What an editor is told beside its workload, and what it has to say. */
export interface Editing {
  /** All that are being fixed together, the workload among them. One rule may do for several. */
  peers: DeployedWorkload[];
  /** What the repository deploys before this edit. */
  deployMap: Deployed[];
  site: Site;
  /** A wider edit reached something else, so this one must name the workload and its namespace. */
  isNarrow: boolean;
  /** For whoever reviews it. */
  notes: string[];
  /** Why it may reach another environment, where no rendering can tell. */
  doubts: string[];
}

/** Throws a `Refusal` for an edit that it cannot make. */
export type Editor = (
  repository: Repository,
  deployed: DeployedWorkload,
  editing: Editing,
) => Repository;

/** How a tool gets from a repository to a cluster. */
export interface ToolDeploys {
  /** What its objects deploy. Only files that match `pattern` are searched for them. */
  follows?: {
    pattern: RegExp;
    kinds: ObjectSource[];
    from(object: Placed, site: Site, vicinity: Vicinity): Delivery[];
  };
  /** The namespace of its objects that name none. */
  home?: string;
  /** What it deploys by files of its own. */
  roots?(site: Site): Delivery[];
  /** Recognises a folder that nothing else is seen to deploy. */
  adopt?(delivery: Delivery, site: Site): Delivery | undefined;
  /** By kind, the fields of its objects that a fix may change. They are judged by what comes of them. */
  settings?: Record<string, string[]>;
  /** Its object with the cluster's values in place of a generator's variables. */
  asInCluster?(object: unknown, deployed: DeployedWorkload): unknown;
  /** What its object leaves alone. With `hasUnseen`, also in objects that it may have beside these. */
  leniencies?(
    object: unknown,
    about: {
      objects: unknown[];
      namespace?: string;
      hasUnseen: boolean;
      around: Surroundings;
    },
  ): Leniency[];
  /** For a verdict from a repository alone: its config as it comes, or the gap where that is not safe to assume. */
  assumed?(
    object: unknown,
  ): { object: unknown; note: string } | Gap | undefined;
}

/** @public */
export interface ReadinessCheck {
  id: string;
  status: 'ok' | 'warning' | 'failed';
  message: string;
  remedy?: string;
  /** If the remedy ends in YAML, its text and its YAML apart. */
  remedyParts?: { advice: string; yaml: string };
}

/** What a tool's objects tell of its syncs. */
export interface ToolSyncs {
  /** Those that concern a workload, whoever deploys it. */
  of(subject: Subject): Sync[];
  /** The workloads for which `of` may have changed. */
  touchedBy(change: ObjectChange): Touched[];
}

/** All that Napwake knows of one tool. */
export interface ToolDescriptor extends GitOpsToolRules {
  /** It acts only when somebody upgrades, so it never counts as fighting. */
  isPassive?: boolean;
  /** It owns the field with or without its fix, so owning it proves nothing. */
  alwaysOwnsField?: boolean;
  /** It writes whole objects, so a deploy shows by the loss of an annotation. */
  writesWholeObjects?: boolean;
  /** It leaves a field to whoever owns it, so not owning one proves nothing. */
  yieldsToOwners?: boolean;
  /** Its deploys do not fail when Napwake owns the field. */
  allowsOwnedMode?: boolean;
  /** Annotations in which it keeps a whole copy of the object. */
  bulkyAnnotations?: string[];
  syncs?: ToolSyncs;
  /** Whether a deploy under its field manager `by` removes the labels and annotations that `manager` wrote. */
  removesMarksOf?(
    manager: string,
    by: string,
    subject: Omit<Subject, 'jq'>,
  ): boolean;
  origins?(
    subject: Subject,
    deployedBy: DeployedBy | undefined,
  ): Origins | undefined;
  /** Whether it takes Napwake's pin off a ScaledObject, if it has rules of its own for that. */
  judgePin?(subject: Subject, keda: ScaledObject): Judgement | undefined;
  /** By the id of the fix. `omit-replicas` has a default. */
  editors?: Record<string, Editor>;
  /** Opts in a Namespace that the tool creates, and so has no manifest. `undefined` if it does not create it. */
  labelNamespace?(
    repository: Repository,
    deployed: DeployedWorkload,
  ): Repository | undefined;
  deploys?: ToolDeploys;
  /** For `doctor` and the Clusters view. */
  check?(surroundings: Surroundings): ReadinessCheck;
}
