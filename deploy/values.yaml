# What Napwake may change. It always reads workloads and their pods, and never a Secret.
#   read-only     nothing: the tab shows state, owners and fixes
#   cluster-wide  workloads in every namespace
#   namespaces    workloads in those of `namespaces`, which must exist
access: cluster-wide
namespaces: []

# RBAC subjects that get those rights besides the service account `napwake`. List the identity that Backstage uses.
subjects: []

# Narrows those rights to what a pause and a wake need, and keeps them out of system and protected namespaces.
# Before Kubernetes 1.30 the chart leaves it out, and `kubectl napwake doctor` says so.
admissionPolicy: true
# Globs such as preview-*. The policy then closes every other namespace to Napwake, and these need not exist yet.
onlyNamespacesLike: []

crds:
  # They stay when the release is removed, because they hold the replica counts to wake to.
  install: true

read:
  # With false, it reads workloads only in `namespaces`. Say the same under napwake.reads in app-config.
  everywhere: true
  # With that, where the objects of GitOps tools are, such as argocd and flux-system. They must exist.
  toolNamespaces: []
  # Nodes, for prices by node and to count the nodes that really went away.
  nodes: false
  # ConfigMaps, for the dependencies that they name. Napwake keeps only those names.
  configMaps: true
  # Routes and Ingresses, for the presets envoy-gateway and traefik.
  routes: false

# The rights for sleep-mode: shrink. They let Napwake resize, annotate and evict pods where it may write.
shrink:
  enabled: false

# Custom resources that Napwake may pause, such as an operator's databases. Each is the name of a file in kinds/, such as cloudnative-pg, or the spec of a WorkloadKind.
kinds: []

# The doorman receives requests for a sleeping service, and wakes it.
doorman:
  enabled: false
  image: ''
  imagePullSecrets: []
  replicas: 2
  # Its flags, such as --hold=5m, and those for its page, such as --page-name=Example.
  args: []
  # Narrows its rights beyond what RBAC can say. Before Kubernetes 1.30 the chart leaves it out.
  admissionPolicy: true
  resources:
    requests: { cpu: 50m, memory: 96Mi }
    limits: { memory: 384Mi }
  nodeSelector: {}
  tolerations: []

# Gives Napwake a share of the API server of its own, which it cannot exceed.
flowControl:
  enabled: true
  # Kubernetes' own levels have 245 in all.
  shares: 20

# Runs the backend plugin here, so that the portal needs no access to the cluster.
backend:
  enabled: false
  image: ''
  imagePullSecrets: []
  replicas: 2
  # What this cluster is called on the pages, and in napwake.writes.
  clusterName: local
  # As app.baseUrl in the portal's app-config.
  portalUrl: ''
  # Where these pods reach the portal's backend. Default: portalUrl.
  portalBackendUrl: ''
  # Where browsers reach the Service napwake-backend, without /api/napwake. Default: portalUrl.
  publicUrl: ''
  # More app-config. It needs backend.database, on PostgreSQL, and napwake.writes.
  appConfig: {}
  # For the secrets that appConfig names as ${VARIABLES}.
  envFrom: []
  resources:
    requests: { cpu: 100m, memory: 512Mi }
    limits: { memory: 1Gi }
  nodeSelector: {}
  tolerations: []

monitoring:
  # For the Prometheus Operator. The first is for `backend`, and the second has the alerts.
  serviceMonitor: false
  prometheusRule: false
  # Napwake's name for the cluster that your Prometheus watches. With it, monitoring/alertmanager.yaml silences alerts for what sleeps there.
  silenceSleepersIn: ''
  # A ConfigMap that Grafana's sidecar finds.
  dashboard: false
  # For all of these, such as the label by which your Prometheus selects.
  labels: {}
