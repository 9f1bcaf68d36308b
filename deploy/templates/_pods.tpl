{{/* The start of a Deployment called `name`, up to its containers. `values` is its part of the values. */}}
{{- define "napwake.deployment" -}}
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: {{ .name }}
  namespace: {{ quote .root.Release.Namespace }}
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: {{ .name }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .name }}
  namespace: {{ quote .root.Release.Namespace }}
  labels:
    app.kubernetes.io/name: {{ .name }}
spec:
  replicas: {{ .values.replicas }}
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  selector:
    matchLabels:
      app.kubernetes.io/name: {{ .name }}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: {{ .name }}
      {{- with .annotations }}
      annotations: {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      enableServiceLinks: false
      imagePullSecrets: {{- toYaml .values.imagePullSecrets | nindent 8 }}
      nodeSelector: {{- toYaml .values.nodeSelector | nindent 8 }}
      tolerations: {{- toYaml .values.tolerations | nindent 8 }}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: {{ .name }}
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
{{- end -}}

{{- define "napwake.containerLimits" -}}
resources: {{- toYaml .resources | nindent 2 }}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: { drop: [ALL] }
{{- end -}}
