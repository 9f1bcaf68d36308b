{{- if and (eq .Values.access "namespaces") (not .Values.namespaces) }}
{{- fail "access is namespaces, so list them in namespaces." }}
{{- end }}
{{- if .Values.read.everywhere }}
{{- if and (ne .Values.access "namespaces") .Values.namespaces }}
{{- fail "namespaces limits nothing unless access is namespaces, or read.everywhere is false." }}
{{- end }}
{{- if .Values.read.toolNamespaces }}
{{- fail "read.toolNamespaces adds nothing unless read.everywhere is false." }}
{{- end }}
{{- else if or (eq .Values.access "cluster-wide") (not .Values.namespaces) }}
{{- fail "read.everywhere is false, so list namespaces, and set access to namespaces or read-only." }}
{{- else if .Values.read.nodes }}
{{- fail "read.nodes needs the pods of all namespaces, and read.everywhere is false." }}
{{- end }}
{{- if and .Values.monitoring.serviceMonitor (not .Values.backend.enabled) }}
{{- fail "monitoring.serviceMonitor is for the chart's own backend. Without backend.enabled, scrape the portal." }}
{{- end }}
{{- if and .Values.doorman.enabled (eq .Values.access "read-only") }}
{{- fail "The doorman has nothing to do where access is read-only." }}
{{- end }}
{{- if and .Values.admissionPolicy (ne .Values.access "read-only") }}
{{- range .Values.subjects }}
{{- if and (eq .kind "Group") (has .name (list "system:authenticated" "system:unauthenticated" "system:nodes" "system:serviceaccounts" "system:serviceaccounts:kube-system")) }}
{{- fail (printf "subjects has the group %s. Kubernetes' own programs or strangers are in it, so it must get neither Napwake's rights nor its admission policy. Name the account that Backstage signs in as." .name) }}
{{- end }}
{{- end }}
{{- end }}
{{- if and .Values.onlyNamespacesLike (not (and .Values.admissionPolicy (include "napwake.hasAdmissionPolicies" .))) }}
{{- fail "onlyNamespacesLike needs the admission policy, and so Kubernetes 1.30 or later." }}
{{- end }}
