{{- if .Values.doorman.enabled }}
{{- $subjects := include "napwake.doorman" . }}
apiVersion: v1
kind: ServiceAccount
metadata:
  name: napwake-doorman
  namespace: {{ quote .Release.Namespace }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: napwake-doorman-read
rules:
  - apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
    verbs: [list, watch]
  # To pass on only the callers that NetworkPolicies admit, it must know which pod has called.
  - apiGroups: [networking.k8s.io]
    resources: [networkpolicies]
    verbs: [list, watch]
  - apiGroups: ['']
    resources: [pods]
    verbs: [get, list]
  - apiGroups: ['']
    resources: [namespaces]
    verbs: [get]
{{- include "napwake.bind" (dict "role" "napwake-doorman-read" "subjects" $subjects) }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: napwake-doorman-wake
rules:
  - apiGroups: [napwake.dev]
    resources: [managedworkloads]
    verbs: [get, list, patch]
  # The rest is for when Backstage is down.
  - apiGroups: [apps]
    resources: [deployments/scale, statefulsets/scale]
    verbs: [get, patch]
  - apiGroups: [argoproj.io]
    resources: [rollouts/scale]
    verbs: [get, patch]
  - apiGroups: [autoscaling]
    resources: [horizontalpodautoscalers]
    verbs: [list]
  - apiGroups: [keda.sh]
    resources: [scaledobjects]
    verbs: [get, patch]
  - apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
    verbs: [delete]
{{- include "napwake.bindWhereWritten" (dict "root" . "role" "napwake-doorman-wake" "subjects" $subjects) }}
{{- if and .Values.doorman.admissionPolicy (include "napwake.hasAdmissionPolicies" .) }}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: napwake-doorman
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - apiGroups: [apps, argoproj.io, napwake.dev, keda.sh, discovery.k8s.io]
        apiVersions: ['*']
        operations: [UPDATE, DELETE]
        resources:
          [deployments/scale, statefulsets/scale, rollouts/scale, managedworkloads, scaledobjects, endpointslices]
  matchConditions:
    - name: by-the-doorman
      expression: request.userInfo.username == 'system:serviceaccount:{{ .Release.Namespace }}:napwake-doorman'
  variables:
    - name: annotates
      expression: request.resource.group in ['napwake.dev', 'keda.sh']
    - name: mayChange
      expression: >-
        ['napwake.dev/wake-requested', 'napwake.dev/caller-waited', 'napwake.dev/carried-at',
         'napwake.dev/keda-hold', 'autoscaling.keda.sh/paused-replicas']
    - name: before
      expression: oldObject.metadata.?annotations.orValue({})
    - name: after
      expression: object.metadata.?annotations.orValue({})
  validations:
    - expression: >-
        request.kind.kind != 'Scale' ||
        (oldObject.spec.?replicas.orValue(0) == 0 && object.spec.?replicas.orValue(0) > 0)
      message: The doorman may only scale up from zero.
    - expression: >-
        request.kind.kind != 'EndpointSlice' ||
        oldObject.metadata.?labels[?'endpointslice.kubernetes.io/managed-by'].orValue('') == 'napwake.dev'
      message: The doorman may delete only Napwake's own EndpointSlices.
    - expression: >-
        !variables.annotates || (
          object.spec == oldObject.spec &&
          object.metadata.?labels == oldObject.metadata.?labels &&
          object.metadata.?finalizers == oldObject.metadata.?finalizers &&
          object.metadata.?ownerReferences == oldObject.metadata.?ownerReferences &&
          variables.after.all(key, key in variables.mayChange ||
            (key in variables.before && variables.before[key] == variables.after[key])) &&
          variables.before.all(key, key in variables.after || key in variables.mayChange ||
            key == 'napwake.dev/pause-requested') &&
          variables.after[?'autoscaling.keda.sh/paused-replicas'].orValue('1').matches('^[1-9][0-9]*$'))
      message: The doorman may change only the annotations that wake a workload.
{{- include "napwake.enforce" "napwake-doorman" }}
{{- end }}
{{- end }}
