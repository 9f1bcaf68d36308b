{{- if ne .Values.access "read-only" }}
{{- $subjects := include "napwake.controller" . }}
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: napwake-write
rules:
  # The workload itself is patched only for annotations under napwake.dev, and to give up field ownership.
  - apiGroups: [apps]
    resources: [deployments, deployments/scale, statefulsets, statefulsets/scale, daemonsets]
    verbs: [patch]
  - apiGroups: [argoproj.io]
    resources: [rollouts, rollouts/scale]
    verbs: [patch]
  - apiGroups: [batch]
    resources: [cronjobs]
    verbs: [patch]
  - apiGroups: [keda.sh]
    resources: [scaledobjects]
    verbs: [patch]
  - apiGroups: [napwake.dev]
    resources: [managedworkloads]
    verbs: [create, patch, delete]
  - apiGroups: [napwake.dev]
    resources: [managedworkloads/status]
    verbs: [update]
  - apiGroups: ['']
    resources: [events]
    verbs: [create]
  {{- if .Values.shrink.enabled }}
  # The pod itself is patched only for the annotation that has its old sizes.
  - apiGroups: ['']
    resources: [pods, pods/resize]
    verbs: [patch]
  - apiGroups: ['']
    resources: [pods/eviction]
    verbs: [create]
  {{- end }}
  {{- if .Values.doorman.enabled }}
  - apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
    verbs: [create, update, delete]
  # OpenShift asks for this before it admits a slice with pods' addresses.
  - apiGroups: [discovery.k8s.io]
    resources: [endpointslices/restricted]
    verbs: [create]
  {{- end }}
{{- include "napwake.bindWhereWritten" (dict "root" . "role" "napwake-write" "subjects" $subjects) }}
---
# For the portal's policy editor, the emergency stop, each WorkloadKind's condition, and the check of the admission policy.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: napwake-policies
rules:
  - apiGroups: [napwake.dev]
    resources: [sleeppolicies]
    verbs: [create, update, delete]
  - apiGroups: [napwake.dev]
    resources: [workloadkinds/status]
    verbs: [patch]
  - apiGroups: [admissionregistration.k8s.io]
    resources: [validatingadmissionpolicies, validatingadmissionpolicybindings]
    resourceNames: [napwake-controller]
    verbs: [get]
{{- include "napwake.bind" (dict "role" "napwake-policies" "subjects" $subjects) }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: napwake-lease
rules:
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [create]
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    resourceNames: [napwake]
    verbs: [get, update]
  - apiGroups: ['']
    resources: [configmaps]
    resourceNames: [napwake-history]
    verbs: [get, patch]
{{- include "napwake.bind" (dict "role" "napwake-lease" "subjects" $subjects "namespace" .Release.Namespace) }}
---
# History waits in here while the database is away.
apiVersion: v1
kind: ConfigMap
metadata:
  name: napwake-history
  namespace: {{ quote .Release.Namespace }}
{{- end }}
