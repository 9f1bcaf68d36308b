{{- if and .Values.subjects (ne .Values.access "read-only") }}
# Backstage trades its own identity for a token of the service account, which has the same rights.
# With that token, wakes do not depend on the Kubernetes plugin's proxy and its catalog.
# The service account itself cannot ask for one, so a token cannot prolong itself.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: napwake-token
rules:
  - apiGroups: ['']
    resources: [serviceaccounts/token]
    resourceNames: [napwake]
    verbs: [create]
  - apiGroups: ['']
    resources: [configmaps]
    resourceNames: [kube-root-ca.crt]
    verbs: [get]
{{- include "napwake.bind" (dict "role" "napwake-token" "subjects" (toYaml .Values.subjects) "namespace" .Release.Namespace) }}
{{- end }}
