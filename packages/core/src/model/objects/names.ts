export const API_GROUP = 'napwake.dev';
export const API_VERSION = `${API_GROUP}/v1alpha1`;

/** The field manager of every write that Napwake makes. */
export const FIELD_MANAGER = 'napwake';

/**
 * Opts in: an annotation on an entity, a label on a workload or Namespace.
 * @public
 */
export const MANAGED = 'napwake.dev/managed';

/**
 * The prefix of every setting's annotation.
 * @public
 */
export const ANNOTATION_PREFIX = 'napwake.dev/';

export const DRY_RUN = 'napwake.dev/dry-run';
/** On a ManagedWorkload: the time at which the portal ends its dry-run. */
export const LIVE_FROM = 'napwake.dev/live-from';
export const ROBOTS = 'napwake.dev/robots';
export const IGNORE_LABEL = 'napwake.dev/ignore';
export const PROTECTED_LABEL = 'napwake.dev/protected';
/** On a ManagedWorkload that Napwake created, and so may delete. */
export const GENERATED_LABEL = 'napwake.dev/generated';

export const PAUSED_FROM = 'napwake.dev/paused-from';
/** Beside it, for a floor or a taught kind's switch: the rest of the record. */
export const PAUSED_WAY = 'napwake.dev/paused-way';
/** On a pod: its sizes before it was shrunk. */
export const SHRUNK_FROM = 'napwake.dev/shrunk-from';
export const SLEEP_MODE = 'napwake.dev/sleep-mode';
/** The `pausedAt` of a pause that is over, while its status cannot be written. */
export const PAUSE_ENDED = 'napwake.dev/pause-ended';
/** On a ManagedWorkload: the count before a fix took it down to one. */
export const DROPPED_FROM = 'napwake.dev/dropped-from';
/** A tool that writes whole objects removes this, which shows that it has deployed. */
export const DEPLOY_PROBE = 'napwake.dev/deploy-probe';
export const PAUSE_REQUESTED = 'napwake.dev/pause-requested';
export const WAKE_REQUESTED = 'napwake.dev/wake-requested';
/** On a ManagedWorkload: each request under a key of its own. */
export const REQUESTS_PREFIX = 'requests.napwake.dev/';
export const SHORTEN_REQUESTED = 'napwake.dev/shorten-requested';

/** On a SleepPolicy that the portal wrote, and so may change. */
export const POLICY_SOURCE_LABEL = 'napwake.dev/source';
export const POLICY_SAVED_BY = 'napwake.dev/saved-by';

export const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';

export const KUBERNETES_ID = 'backstage.io/kubernetes-id';
export const KUBERNETES_SELECTOR = 'backstage.io/kubernetes-label-selector';
export const KUBERNETES_NAMESPACE = 'backstage.io/kubernetes-namespace';
export const KUBERNETES_CLUSTER = 'backstage.io/kubernetes-cluster';

export const INSTALL_COMMAND =
  'helm upgrade --install napwake ./deploy -n napwake-system --create-namespace';

/** The doorman's Deployment, and the Service through which its pods are found. */
export const DOORMAN = 'napwake-doorman';
/** Below the ports that Linux gives to outgoing connections. */
export const DOORMAN_PORTS = { first: 10_000, count: 20_000 };
/** The `managed-by` of the EndpointSlices that lead to the doorman, and their annotation. */
export const SLICE_MANAGER = 'napwake.dev';
export const ROUTE = 'napwake.dev/route';
/** On a Service: ports, by name or number, whose callers wake nothing. */
export const IGNORE_PORTS = 'napwake.dev/ignore-ports';
/** On a ManagedWorkload: the seconds that the doorman's first caller waited. */
export const CALLER_WAITED = 'napwake.dev/caller-waited';
/** On a ManagedWorkload: when the doorman last carried traffic to its pods. */
export const CARRIED_AT = 'napwake.dev/carried-at';
export const ISTIO_INJECT = 'sidecar.istio.io/inject';

export const PAUSED_REPLICAS = 'autoscaling.keda.sh/paused-replicas';
/** On a ScaledObject that Napwake has pinned. */
export const PIN_MARK = 'napwake.dev/keda-hold';

/** A status has this for a field manager where nothing owned the field. */
export const UNKNOWN_MANAGER = 'unknown';

/** The manual's page on writers that are no tool's. */
export const OTHER_WRITERS_PAGE = 'others';

/** The portal's switch: a SleepPolicy of the first name, or of the second once it is off again. */
export const STOP_POLICY = 'napwake-emergency-stop';
export const STOP_ENDED_POLICY = 'napwake-emergency-stop-ended';
/** On both: when it was switched. */
export const STOP_SWITCHED_AT = 'napwake.dev/switched-at';
