import { HumanDuration } from '@backstage/types';

export interface Config {
  napwake?: {
    /** Users and groups, as entity refs, and `service:SUBJECT` for a service token. */
    admins?: string[];
    /** `false` leaves it to the permission policy alone who may pause. Default `true`. */
    ownerFloor?: boolean;
    /** The longest wake for a time that somebody who is no admin may ask for in the portal or its API. Default 30d. */
    keepAwake?: {
      owners?: string | HumanDuration;
      /** Default: as for owners. */
      others?: string | HumanDuration;
    };
    /** Clusters beside those of `kubernetes.clusterLocatorMethods`. An entry here wins over one there of the same name. */
    clusters?: Array<{
      name: string;
      /** Default: KUBECONFIG, then ~/.kube/config. */
      kubeconfig?: string;
      /** Default: the kubeconfig's current context. */
      context?: string;
      /** Use the service account of the pod that Backstage runs in. */
      inCluster?: boolean;
      /** Shown on the tab beside the cluster's workloads. */
      note?: string;
    }>;
    /** Where Napwake may write. Everywhere else it only reads. All names are globs. */
    writes?: Array<{
      clusters: string[];
      namespaces: string[];
      except?: string[];
    }>;
    /** For credentials that may read only some namespaces. The first entry whose `clusters`, as globs, match counts. Default: all are read. */
    reads?: Array<{
      clusters: string[];
      namespaces: string[];
      /** Where the objects of GitOps tools are, such as argocd and flux-system. */
      toolNamespaces?: string[];
    }>;
    /** The most writes a second that the controller makes in each cluster. Wakes go first. Default: as fast as the API server answers well. */
    writesPerSecond?: number;
    /** Settings, named as in their annotations, for workloads that no other source sets them for. */
    defaults?: { [setting: string]: string | number | boolean };
    gitops?: {
      /** How long after a conflict the next automatic pause waits. Default 1h. */
      retryAfter?: string | HumanDuration;
      /** How long a pause must hold to clear a conflict. Default 1h. */
      holdFor?: string | HumanDuration;
    };
    /** Stops all pausing and wakes everything. The API cannot turn this one off. */
    emergencyStop?: boolean;
    activity?: {
      /** How often CPU and the queries are read. Default 1m. */
      interval?: string | HumanDuration;
      /** After a longer gap between readings, idle time is counted from nothing. Default: five intervals. */
      longestGap?: string | HumanDuration;
      /** A value above zero is activity. */
      prometheus?: Array<{
        url: string;
        /** Counts the requests through this proxy. Or else give a name and a query. */
        preset?: 'ingress-nginx' | 'traefik' | 'istio' | 'envoy-gateway';
        name?: string;
        query?: string;
        /** Globs. Default: all. */
        clusters?: string[];
        /** For a preset: the labels of one cluster's series, in a store that holds several. A value may have {{cluster}}. */
        labels?: { [name: string]: string };
        /** For Mimir, Cortex or Thanos. */
        tenant?: string;
        /** @deepVisibility secret */
        basicAuth?: { username: string; password: string };
        /** @deepVisibility secret */
        headers?: { [name: string]: string };
      }>;
    };
    history?: {
      /** How long history and savings are kept. Default and most: 365d. */
      retention?: string | HumanDuration;
    };
    /** What a requested core and a requested GiB cost for an hour. Without it, savings are in core-hours. */
    prices?: {
      cpuHour: number;
      memoryGibHour: number;
      currency?: string;
      /** What one GiB of a volume costs for an hour, for abandoned environments. */
      volumeGibHour?: number;
      /** And one Service of the type LoadBalancer. */
      loadBalancerHour?: number;
      /** What one unit of an extended resource, such as nvidia.com/gpu, costs for an hour. */
      resources?: Array<{ name: string; hour: number }>;
      /** Other prices on the nodes that a label selector matches. The first that matches counts. */
      nodes?: Array<{
        selector: string;
        cpuHour: number;
        memoryGibHour: number;
        resources?: Array<{ name: string; hour: number }>;
      }>;
      /** The prices that OpenCost found for a workload in the last week come before those above. */
      openCost?: Array<{
        cluster: string;
        url: string;
        /** @deepVisibility secret */
        headers?: { [name: string]: string };
      }>;
    };
    /** Globs of the namespaces that a component's tab groups as previews. Default: preview-*, pr-*, review-*, *-preview-*, *-pr-*. */
    previews?: string[];
    dependencies?: {
      /** How long a wake waits for each level of dependencies. Default 2m. */
      wait?: string | HumanDuration;
    };
    doorman?: {
      /** How long a pause waits between routing a Service to the doorman and scaling to zero. Default 3s. */
      settle?: string | HumanDuration;
    };
    policies?: {
      /** Where SleepPolicies may come from. Default both. */
      source?: 'portal' | 'git' | 'both';
      /** The same, by cluster name. */
      clusters?: { [cluster: string]: 'portal' | 'git' | 'both' };
    };
    pullRequests?: {
      /** How the name of each branch begins. Default `napwake/`. */
      branchPrefix?: string;
      /** With `{{title}}` and `{{user}}`. Its first line is the request's title too. */
      commitMessage?: string;
      /** Hosts that have another name for SSH than the one in `integrations`. */
      sshHosts?: Array<{ ssh: string; host: string }>;
    };
    catalog?: {
      /** How often the catalog is read. Default 30s. */
      refresh?: string | HumanDuration;
      /** How long an entity must be gone before its workloads are let go. Default 2m. */
      removalGrace?: string | HumanDuration;
      /** Namespaces, as globs, in which an entity's label selector is enough to opt a workload in and own it. Default none. */
      selectorsIn?: string[];
    };
    lease?: {
      /** The namespace of the Helm release, where the doorman is looked for too. Default napwake-system. */
      namespace?: string;
      /** How long a dead leader keeps the others waiting. Default 15s. */
      duration?: string | HumanDuration;
    };
  };
}
