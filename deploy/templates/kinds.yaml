{{- $subjects := include "napwake.controller" . }}
{{- range $access := list "read" "write" }}
{{- if or (eq $access "read") (ne $.Values.access "read-only") }}
{{- $role := printf "napwake-kinds-%s" $access }}
---
# Gathers the roles below, which outlast their entry in `kinds`: what sleeps must still be woken.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ $role }}
aggregationRule:
  clusterRoleSelectors:
    - matchLabels:
        napwake.dev/aggregate-to: {{ $role }}
{{- if eq $access "read" }}
{{- include "napwake.bindWhereRead" (dict "root" $ "role" $role "subjects" $subjects) }}
{{- else }}
{{- include "napwake.bindWhereWritten" (dict "root" $ "role" $role "subjects" $subjects) }}
{{- end }}
{{- end }}
{{- end }}

{{- $specs := list }}
{{- range .Values.kinds }}
{{- if kindIs "string" . }}
{{- $file := $.Files.Get (printf "kinds/%s.yaml" (lower (trim .))) }}
{{- if not $file }}
{{- $known := list }}
{{- range $path, $_ := $.Files.Glob "kinds/*.yaml" }}
{{- $known = append $known (base $path | trimSuffix ".yaml") }}
{{- end }}
{{- fail (printf "kinds has %q, and the chart ships only: %s." . (join ", " $known)) }}
{{- end }}
{{- $specs = concat $specs (fromYamlArray $file) }}
{{- else }}
{{- $specs = append $specs . }}
{{- end }}
{{- end }}

{{- range $spec := $specs }}
{{- $name := printf "%s.%s" .plural .group }}
{{- range $access := list "read" "write" }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: napwake-{{ $access }}-{{ $name }}
  labels:
    napwake.dev/aggregate-to: napwake-kinds-{{ $access }}
  annotations:
    helm.sh/resource-policy: keep
    argocd.argoproj.io/sync-options: Delete=false,Prune=false
rules:
  - apiGroups: [{{ quote $spec.group }}]
    {{- if eq $access "read" }}
    resources: [{{ quote $spec.plural }}]
    verbs: [get, list, watch]
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    resourceNames: [{{ quote $name }}]
    verbs: [get]
    {{- range concat ($spec.operations | default list) ($spec.backups | default list) }}
    {{- with .objects }}
    {{- $group := .group | default $spec.group }}
    {{- if not (regexMatch "^[a-z0-9-]+/[a-z0-9.-]+$" (printf "%v/%v" .plural $group)) }}
    {{- fail (printf "In kinds, %s has objects whose plural or group is not a name in lower case." $name) }}
    {{- end }}
  - apiGroups: [{{ quote $group }}]
    resources: [{{ quote .plural }}]
    verbs: [list, watch]
    {{- end }}
    {{- end }}
    {{- else }}
    resources: [{{ quote $spec.plural }}{{ if not $spec.sleep }}, "{{ $spec.plural }}/scale"{{ end }}]
    verbs: [patch]
    {{- end }}
{{- end }}
---
apiVersion: napwake.dev/v1alpha1
kind: WorkloadKind
metadata:
  name: {{ $name }}
  {{- if not ($.Capabilities.APIVersions.Has "napwake.dev/v1alpha1/WorkloadKind") }}
  # Its CRD comes with this very release. As a hook it waits for that, and with these marks the next upgrade adopts it.
  labels:
    app.kubernetes.io/managed-by: Helm
  annotations:
    helm.sh/hook: post-install,post-upgrade
    meta.helm.sh/release-name: {{ quote $.Release.Name }}
    meta.helm.sh/release-namespace: {{ quote $.Release.Namespace }}
  {{- end }}
spec:
  {{- toYaml $spec | nindent 2 }}
{{- end }}
