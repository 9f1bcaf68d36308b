{{- with .Values.monitoring }}
{{- if .serviceMonitor }}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: napwake
  namespace: {{ quote $.Release.Namespace }}
  labels: {{- toYaml .labels | nindent 4 }}
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: napwake-backend
  endpoints:
    # So that `cluster` stays the one that a series is about.
    - { port: metrics, honorLabels: true }
{{- end }}
{{- if .prometheusRule }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: napwake
  namespace: {{ quote $.Release.Namespace }}
  labels: {{- toYaml .labels | nindent 4 }}
spec:
  {{- $.Files.Get "monitoring/alerts.yaml" | nindent 2 }}
{{- end }}
{{- if .silenceSleepersIn }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: napwake-sleepers
  namespace: {{ quote $.Release.Namespace }}
  labels: {{- toYaml .labels | nindent 4 }}
spec:
  groups:
    - name: napwake-sleepers
      rules:
        {{- $cluster := quote .silenceSleepersIn }}
        {{- range $alert, $kind := dict "NapwakeAsleepService" "Service" "NapwakeAsleepBudget" "PodDisruptionBudget" }}
        # Without Napwake's name for the cluster, it gets the same label as the alert that it silences.
        - alert: {{ $alert }}
          expr: {{ printf `max by (namespace, %s) (label_replace(napwake_asleep_related{cluster=%s, kind="%s"} == 1, "%s", "$1", "name", "(.*)"))` (lower $kind) $cluster $kind (lower $kind) | quote }}
          labels: { severity: none }
          annotations:
            summary: The workloads of this {{ $kind }} are asleep, so its alerts are silenced.
        {{- end }}
{{- end }}
{{- if .dashboard }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: napwake-dashboard
  namespace: {{ quote $.Release.Namespace }}
  labels: {{- merge (dict) .labels (dict "grafana_dashboard" "1") | toYaml | nindent 4 }}
data:
  napwake.json: {{ $.Files.Get "monitoring/dashboard.json" | quote }}
{{- end }}
{{- end }}
