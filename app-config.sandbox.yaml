napwake:
  admins: [user:default/guest]
  keepAwake: { others: 1d }
  clusters:
    - name: sandbox
      kubeconfig: ${NAPWAKE_SANDBOX}/napwake.kubeconfig
      note: A real API server. Its kubelet, metrics and GitOps tools are simulated, and the waits after a conflict are shortened.
  writes:
    - clusters: [sandbox]
      namespaces: ['*']
      except: ['*-production']
  gitops:
    retryAfter: 2m
    holdFor: 20s
  # Made up, and near what large clouds charge.
  prices:
    {
      currency: USD,
      cpuHour: 0.03,
      memoryGibHour: 0.004,
      volumeGibHour: 0.00014,
      loadBalancerHour: 0.025,
    }
  activity:
    interval: 5s
  catalog:
    refresh: 2s
    removalGrace: 10s

backend:
  # For the frontend plugin's dev harness.
  cors: { origin: 'http://localhost:3000', credentials: true }

integrations:
  gitea:
    - host: ${NAPWAKE_SANDBOX_GITEA}
      baseUrl: http://${NAPWAKE_SANDBOX_GITEA}
      username: shop
      password: ${NAPWAKE_SANDBOX_GITEA_PASSWORD}

portal:
  samples:
    file: ${NAPWAKE_SANDBOX}/deployed/catalog-info.yaml
    url: http://${NAPWAKE_SANDBOX_GITEA}/shop/deploy/src/branch/main/catalog-info.yaml
