export const APP_CONFIG = `# If you have these lists already, add to them. A list in a later config file replaces the earlier one.
napwake:
  clusters: # not needed for a cluster that the Kubernetes plugin knows
    - name: staging
      context: staging
  writes:
    - clusters: [staging]
      namespaces: ['*']
      except: ['*-production']
`;

export const ARGO_CONFIG = `apiVersion: v1
kind: ConfigMap
metadata:
  name: argocd-cm
  namespace: argocd
data:
  resource.customizations.ignoreDifferences.apps_Deployment: |
    jsonPointers: [/spec/replicas]
  resource.customizations.ignoreDifferences.apps_StatefulSet: |
    jsonPointers: [/spec/replicas]
`;

export const ARGO_APPLICATION = `apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: shop-staging
  namespace: argocd
spec:
  project: default
  source:
    repoURL: https://git.example.com/shop/deploy.git
    targetRevision: HEAD
    path: staging
  destination:
    server: https://kubernetes.default.svc
    namespace: shop-staging
  ignoreDifferences:
    - group: apps
      kind: '*'
      jsonPointers: [/spec/replicas]
  syncPolicy:
    automated:
      selfHeal: true
    syncOptions:
      - CreateNamespace=true
      - RespectIgnoreDifferences=true
    managedNamespaceMetadata:
      labels:
        napwake.dev/managed: 'true'
      annotations:
        napwake.dev/dry-run: 'true'
`;
