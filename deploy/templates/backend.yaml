{{- define "napwake.appConfig" -}}
{{- $backend := .Values.backend }}
{{- $portal := required "Set backend.portalUrl to the portal's app.baseUrl." $backend.portalUrl | trimSuffix "/" }}
{{- $public := default $portal $backend.publicUrl | trimSuffix "/" }}
app:
  baseUrl: {{ quote $portal }}
backend:
  baseUrl: {{ quote $public }}
  listen: { port: 7007 }
  cors:
    origin: {{ regexFind "^https?://[^/]+" $portal | quote }}
    credentials: true
  database: { client: pg }
discovery:
  endpoints:
    - target: {{ printf "%s/api/{{pluginId}}" (default $portal $backend.portalBackendUrl | trimSuffix "/") | quote }}
      plugins: ['*']
    - target:
        internal: http://localhost:7007/api/napwake
        external: {{ printf "%s/api/napwake" $public | quote }}
      plugins: [napwake]
permission: { enabled: true }
napwake:
  clusters:
    - { name: {{ quote $backend.clusterName }}, inCluster: true }
  lease: { namespace: {{ quote .Release.Namespace }} }
  {{- if not .Values.read.everywhere }}
  reads:
    - clusters: [{{ quote $backend.clusterName }}]
      namespaces: {{ toJson .Values.namespaces }}
      toolNamespaces: {{ toJson .Values.read.toolNamespaces }}
  {{- end }}
{{- end }}

{{- if .Values.backend.enabled }}
{{- $name := "napwake-backend" }}
{{- if not (dig "backend" "database" "connection" "" .Values.backend.appConfig) }}
{{- fail "Set backend.appConfig.backend.database.connection to a PostgreSQL server." }}
{{- end }}
{{- $files := dict "chart.yaml" (include "napwake.appConfig" .) "values.yaml" (toYaml .Values.backend.appConfig) }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ $name }}
  namespace: {{ quote .Release.Namespace }}
data: {{- toYaml $files | nindent 2 }}
---
{{ include "napwake.deployment" (dict "root" . "name" $name "values" .Values.backend "annotations" (dict "checksum/config" (toJson $files | sha256sum))) }}
      serviceAccountName: napwake
      containers:
        - name: backend
          image: {{ required "Set backend.image to where you pushed the release's napwake-backend image." .Values.backend.image | quote }}
          args: [--config, /etc/napwake/chart.yaml, --config, /etc/napwake/values.yaml]
          envFrom: {{- toYaml .Values.backend.envFrom | nindent 12 }}
          ports:
            - { name: http, containerPort: 7007 }
            - { name: metrics, containerPort: 9464 }
          startupProbe:
            httpGet: { path: /.backstage/health/v1/readiness, port: http }
            periodSeconds: 2
            failureThreshold: 90
          readinessProbe:
            httpGet: { path: /.backstage/health/v1/readiness, port: http }
            timeoutSeconds: 5
          livenessProbe:
            httpGet: { path: /.backstage/health/v1/liveness, port: http }
            timeoutSeconds: 5
          volumeMounts:
            - { name: config, mountPath: /etc/napwake, readOnly: true }
            # For the copies of repositories in which fixes are proved.
            - { name: tmp, mountPath: /tmp }
          {{- include "napwake.containerLimits" .Values.backend | nindent 10 }}
      volumes:
        - { name: config, configMap: { name: {{ $name }} } }
        - { name: tmp, emptyDir: {} }
---
apiVersion: v1
kind: Service
metadata:
  name: {{ $name }}
  namespace: {{ quote .Release.Namespace }}
  labels:
    app.kubernetes.io/name: {{ $name }}
spec:
  selector:
    app.kubernetes.io/name: {{ $name }}
  ports:
    - { name: http, port: 7007, targetPort: http }
    - { name: metrics, port: 9464, targetPort: metrics }
{{- end }}
