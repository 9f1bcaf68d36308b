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
