{{- if .Values.doorman.enabled }}
{{- $name := "napwake-doorman" }}
{{ include "napwake.deployment" (dict "root" . "name" $name "values" .Values.doorman) }}
      serviceAccountName: {{ $name }}
      # Time for its default --linger and --hold.
      terminationGracePeriodSeconds: 190
      containers:
        - name: doorman
          image: {{ required "Set doorman.image to where you pushed the release's napwake-doorman image." .Values.doorman.image | quote }}
          args: {{- toYaml .Values.doorman.args | nindent 12 }}
          env:
            - name: POD_IP
              valueFrom:
                fieldRef: { fieldPath: status.podIP }
            # ingress-nginx may send a Service's callers to its targetPort here, and 8080 is a common one.
            - { name: HEALTH_PORT, value: '30999' }
          ports:
            - { name: health, containerPort: 30999 }
          readinessProbe:
            httpGet: { path: /readyz, port: health }
            periodSeconds: 3
          livenessProbe:
            httpGet: { path: /livez, port: health }
            timeoutSeconds: 5
          {{- include "napwake.containerLimits" .Values.doorman | nindent 10 }}
---
# The controller finds the doorman's pods through this Service's endpoints.
apiVersion: v1
kind: Service
metadata:
  name: {{ $name }}
  namespace: {{ quote .Release.Namespace }}
spec:
  clusterIP: None
  ipFamilyPolicy: SingleStack
  selector:
    app.kubernetes.io/name: {{ $name }}
  ports:
    - { name: health, port: 8080, targetPort: health }
{{- end }}
