{{- if not .Values.read.everywhere }}
{{- $subjects := include "napwake.controller" . }}
{{- $ofCluster := list }}
{{- $ofNamespaces := list }}
{{- range .Files.Get "object-rules.yaml" | fromYamlArray }}
{{- if has (first .apiGroups) (list "apiextensions.k8s.io" "apiregistration.k8s.io" "admissionregistration.k8s.io") }}
{{- $ofCluster = append $ofCluster . }}
{{- else }}
{{- $ofNamespaces = append $ofNamespaces . }}
{{- end }}
{{- end }}
# What of napwake-read is in no namespace, so that no RoleBinding can give it.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: napwake-read-cluster
rules:
  - apiGroups: ['']
    resources: [namespaces]
    verbs: [get, list, watch]
  - apiGroups: [napwake.dev]
    resources: [sleeppolicies, workloadkinds]
    verbs: [get, list, watch]
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    verbs: [get]
  {{- toYaml $ofCluster | nindent 2 }}
{{- include "napwake.bind" (dict "role" "napwake-read-cluster" "subjects" $subjects) }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: napwake-read-tools
rules:
  {{- toYaml $ofNamespaces | nindent 2 }}
{{- range .Values.read.toolNamespaces }}
{{- include "napwake.bind" (dict "role" "napwake-read-tools" "subjects" $subjects "namespace" .) }}
{{- end }}
---
# To find the doorman, or that there is none.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: napwake-read-services
rules:
  - apiGroups: ['']
    resources: [services]
    verbs: [list, watch]
  {{- if .Values.doorman.enabled }}
  - apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
    verbs: [list, watch]
  - apiGroups: [networking.k8s.io]
    resources: [networkpolicies]
    verbs: [list, watch]
  {{- end }}
{{- include "napwake.bind" (dict "role" "napwake-read-services" "subjects" $subjects "namespace" .Release.Namespace) }}
{{- end }}
