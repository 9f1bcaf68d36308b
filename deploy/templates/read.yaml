apiVersion: v1
kind: ServiceAccount
metadata:
  name: napwake
  namespace: {{ quote .Release.Namespace }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: napwake-read
rules:
  - apiGroups: [apps]
    resources: [deployments, statefulsets, daemonsets]
    verbs: [get, list, watch]
  - apiGroups: ['']
    resources: [namespaces]
    verbs: [get, list, watch]
  - apiGroups: [napwake.dev]
    resources: [managedworkloads, sleeppolicies, workloadkinds]
    verbs: [get, list, watch]
  - apiGroups: [argoproj.io]
    resources: [rollouts]
    verbs: [get, list, watch]
  - apiGroups: [batch]
    resources: [cronjobs]
    verbs: [get, list, watch]
  # A running Job wakes what it depends on.
  - apiGroups: [batch]
    resources: [jobs]
    verbs: [list, watch]
  # For what an abandoned environment still costs.
  - apiGroups: ['']
    resources: [persistentvolumeclaims]
    verbs: [list]
  - apiGroups: [metrics.k8s.io]
    resources: [pods]
    verbs: [list]
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    resourceNames:
      - managedworkloads.napwake.dev
      - sleeppolicies.napwake.dev
    verbs: [get, list, watch]
  {{- .Files.Get "object-rules.yaml" | nindent 2 }}
  # To tell which workloads serve a webhook, or a Service that another names.
  - apiGroups: ['']
    resources: [services]
    verbs: [list, watch]
  {{- if .Values.read.nodes }}
  - apiGroups: ['']
    resources: [nodes]
    verbs: [list]
  {{- end }}
  {{- if .Values.read.configMaps }}
  - apiGroups: ['']
    resources: [configmaps]
    verbs: [get]
  {{- end }}
  {{- if .Values.read.routes }}
  - apiGroups: [gateway.networking.k8s.io]
    resources: [httproutes, grpcroutes]
    verbs: [list]
  - apiGroups: [networking.k8s.io]
    resources: [ingresses]
    verbs: [list]
  - apiGroups: [traefik.io]
    resources: [ingressroutes]
    verbs: [list]
  {{- end }}
  # Asleep and awake are what the pods show.
  - apiGroups: ['']
    resources: [pods]
    verbs: [get, list, watch]
  {{- if .Values.doorman.enabled }}
  - apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
    verbs: [list, watch]
  - apiGroups: [networking.k8s.io]
    resources: [networkpolicies]
    verbs: [list, watch]
  {{- end }}
{{- include "napwake.bindWhereRead" (dict "root" . "role" "napwake-read" "subjects" (include "napwake.controller" .)) }}
