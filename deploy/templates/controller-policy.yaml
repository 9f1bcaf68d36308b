{{- if and .Values.admissionPolicy (ne .Values.access "read-only") (include "napwake.hasAdmissionPolicies" .) }}
{{- $kinds := include "napwake.taughtKinds" . }}
{{- $switched := list (dict "group" "batch" "plural" "cronjobs" "sleep" (dict "pointer" "/spec/suspend" "value" true)) }}
{{- $switched = append $switched (dict "group" "apps" "plural" "daemonsets" "sleep" (dict "pointer" "/spec/template/spec/nodeSelector/napwake.dev~1asleep" "value" "true")) }}
{{- $users := list }}
{{- $groups := list }}
{{- range .Values.subjects }}
{{- if eq .kind "Group" }}
{{- $groups = append $groups .name }}
{{- else if eq .kind "ServiceAccount" }}
{{- $users = append $users (printf "system:serviceaccount:%s:%s" .namespace .name) }}
{{- else }}
{{- $users = append $users .name }}
{{- end }}
{{- end }}
# RBAC cannot narrow a patch to some fields, or leave a namespace out. This policy does both for the controller.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: napwake-controller
  annotations:
    napwake.dev/kinds: {{ quote $kinds }}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - apiGroups: [apps]
        apiVersions: ['*']
        operations: [UPDATE]
        resources: [deployments, deployments/scale, statefulsets, statefulsets/scale, daemonsets]
      - apiGroups: [argoproj.io]
        apiVersions: ['*']
        operations: [UPDATE]
        resources: [rollouts, rollouts/scale]
      - apiGroups: [batch]
        apiVersions: ['*']
        operations: [UPDATE]
        resources: [cronjobs]
      - apiGroups: [keda.sh]
        apiVersions: ['*']
        operations: [UPDATE]
        resources: [scaledobjects]
      - apiGroups: [napwake.dev]
        apiVersions: ['*']
        operations: [CREATE, UPDATE, DELETE]
        resources: [managedworkloads, sleeppolicies]
      {{- if .Values.shrink.enabled }}
      - apiGroups: ['']
        apiVersions: ['*']
        operations: [UPDATE]
        resources: [pods, pods/resize]
      - apiGroups: ['']
        apiVersions: ['*']
        operations: [CREATE]
        resources: [pods/eviction]
      {{- end }}
      {{- if .Values.doorman.enabled }}
      - apiGroups: [discovery.k8s.io]
        apiVersions: ['*']
        operations: [CREATE, UPDATE, DELETE]
        resources: [endpointslices]
      {{- end }}
      {{- range fromJsonArray $kinds }}
      {{- if .sleep }}
      {{- $switched = append $switched . }}
      {{- end }}
      - apiGroups: [{{ quote .group }}]
        apiVersions: ['*']
        operations: [UPDATE]
        resources: [{{ quote .plural }}{{ if not .sleep }}, "{{ .plural }}/scale"{{ end }}]
      {{- end }}
  matchConditions:
    # A subject may be a person, or a group with administrators in it. The chart never gives the verb that is asked
    # about here, so whoever has it writes by another role, which is not this policy's to narrow.
    - name: by-the-controller
      expression: |-
        request.userInfo.username == {{ printf "system:serviceaccount:%s:napwake" .Release.Namespace | toJson }}
        {{- if .Values.subjects }} || (
          (request.userInfo.username in {{ toJson $users }} ||
            request.userInfo.?groups.orValue([]).exists(group, group in {{ toJson $groups }})) &&
          [request.resource.resource in ['endpointslices', 'sleeppolicies'] ? 'patch' : 'update'].all(verb,
            !authorizer.requestResource.check(verb).allowed() &&
            !authorizer.group(request.resource.group).resource(request.resource.resource)
              .namespace(request.?namespace.orValue('')).check(verb).allowed()))
        {{- end }}
  variables:
    - name: resource
      expression: >-
        request.resource.resource + (request.resource.group == '' ? '' : '.' + request.resource.group)
    # Which of the validations below is about this write.
    - name: target
      expression: >-
        request.?subResource.orValue('') != '' ? request.subResource :
        variables.resource == 'endpointslices.discovery.k8s.io' ? 'route' :
        variables.resource == 'sleeppolicies.napwake.dev' ? 'policy' :
        variables.resource == 'managedworkloads.napwake.dev' ? 'record' : 'workload'
    # Or one that is closed to it in the same way.
    - name: isSystem
      expression: >-
        request.?namespace.orValue('').matches('^(kube|openshift|cattle|gke)-')
        {{- with .Values.onlyNamespacesLike }} ||
        !request.?namespace.orValue('').matches('^({{ join "|" . | replace "*" ".*" }})?$')
        {{- end }}
    # The marker counts as set unless it clearly says no.
    - name: wakesOnly
      expression: >-
        variables.isSystem ||
        [dyn(namespaceObject).metadata.?labels, dyn(namespaceObject).metadata.?annotations].exists(marks,
          marks.orValue({}).exists(key, key.lowerAscii() == 'napwake.dev/protected' &&
            !(marks.value()[key].trim().lowerAscii() in ['false', 'no', 'off', 'n', '0'])))
    - name: before
      expression: oldObject.metadata.?annotations.orValue({})
    - name: after
      expression: object.metadata.?annotations.orValue({})
    # A mutating webhook may stamp a label or an annotation on any write. The API server notes who owns each field
    # before webhooks run, so a key that changed and has no owner is not the controller's doing.
    - name: owned
      expression: >-
        dyn(object.metadata).?managedFields.orValue([]).map(entry, entry.?fieldsV1[?'f:metadata'].orValue({}))
    - name: knowsOwners
      expression: >-
        variables.owned != [] && dyn(object.metadata).?managedFields != dyn(oldObject.metadata).?managedFields
    # The API server itself counts the changes of a DaemonSet's pod template in an annotation.
    - name: written
      expression: >-
        variables.after.filter(key, variables.before[?key] != variables.after[?key] &&
          (variables.resource != 'daemonsets.apps' || key != 'deprecated.daemonset.template.generation') &&
          (!variables.knowsOwners || variables.owned.exists(fields, fields[?'f:annotations'][?('f:' + key)].hasValue())))
    - name: keepsLabels
      expression: >-
        oldObject.metadata.?labels.orValue({}).all(key, key in object.metadata.?labels.orValue({})) &&
        object.metadata.?labels.orValue({}).all(key, oldObject.metadata.?labels[?key] == object.metadata.labels[?key] ||
          (variables.knowsOwners && !variables.owned.exists(fields, fields[?'f:labels'][?('f:' + key)].hasValue())))
    - name: changed
      expression: variables.written + variables.before.filter(key, !(key in variables.after))
    - name: ownAnnotations
      expression: >-
        variables.resource == 'pods' ? ['napwake.dev/shrunk-from'] :
        variables.resource == 'scaledobjects.keda.sh' ? ['napwake.dev/keda-hold', 'autoscaling.keda.sh/paused-replicas'] :
        ['napwake.dev/paused-from', 'napwake.dev/paused-way', 'napwake.dev/pause-ended', 'napwake.dev/deploy-probe']
    - name: othersAnnotations
      expression: variables.changed.filter(key, !(key in variables.ownAnnotations))
    - name: keepsSpec
      expression: dyn(object).?spec == dyn(oldObject).?spec
    - name: keepsTheRest
      expression: |-
        {{ include "napwake.sameExcept" (dict "now" "dyn(object)" "before" "dyn(oldObject)" "except" (list "metadata" "spec")) }} &&
        {{ include "napwake.sameExcept" (dict "now" "dyn(object.metadata)" "before" "dyn(oldObject.metadata)" "except" (list "labels" "annotations" "managedFields" "generation" "resourceVersion")) }}
    - name: turnsSwitch
      expression: |-
        {{- range $switched }}
        {{- include "napwake.turnsSwitch" . | nindent 8 }} ||
        {{- end }} false
    - name: pinBefore
      expression: variables.before[?'autoscaling.keda.sh/paused-replicas'].orValue('')
    - name: pinAfter
      expression: variables.after[?'autoscaling.keda.sh/paused-replicas'].orValue('')
    - name: markBefore
      expression: variables.before[?'napwake.dev/keda-hold'].orValue('')
    # A wake raises a pin that is there, and then removes it. The mark keeps the user's own value, which may be zero.
    - name: wakesKeda
      expression: >-
        'napwake.dev/keda-hold' in variables.before && ('napwake.dev/keda-hold' in variables.after
          ? variables.pinAfter.matches('^[1-9][0-9]*$') &&
            variables.after['napwake.dev/keda-hold'].findAll('"own":"[^"]*"').all(own, variables.markBefore.contains(own))
          : variables.pinAfter in ['', variables.pinBefore] ||
            variables.markBefore.contains('"own":"' + variables.pinAfter + '"'))
  validations:
    - expression: >-
        !variables.isSystem || variables.target == 'record' ||
        (variables.target == 'route' && request.operation == 'DELETE') ||
        (variables.target == 'workload' && variables.keepsSpec && variables.written == [] &&
          variables.changed != [] && variables.changed.all(key, key.startsWith('napwake.dev/')))
      reason: Forbidden
      message: Napwake may not change anything in a system namespace{{ if .Values.onlyNamespacesLike }}, or in one that the chart's onlyNamespacesLike leaves out{{ end }}.
    - expression: >-
        !(variables.target in ['workload', 'record']) || request.operation != 'UPDATE' ||
        (variables.keepsLabels && variables.keepsTheRest)
      reason: Forbidden
      message: Napwake may not change labels, owners or finalizers.
    - expression: >-
        variables.target != 'workload' || (variables.keepsSpec && variables.othersAnnotations == []) ||
        variables.turnsSwitch
      reason: Forbidden
      message: >-
        Napwake may change only its own annotations, and the switch of a CronJob, a DaemonSet or a kind in the chart's value kinds.
        In a protected namespace, it may use a switch only to wake a workload.
    # Any other write takes the fields that it changes from their owners.
    - expression: >-
        variables.target != 'workload' || !variables.keepsSpec || variables.changed != [] ||
        dyn(oldObject.metadata).?managedFields.orValue([]).all(entry, entry.?manager.orValue('') == 'napwake' ||
          entry in dyn(object.metadata).?managedFields.orValue([]))
      reason: Forbidden
      message: Napwake may give up only the fields that it owns itself.
    - expression: >-
        variables.target != 'workload' || !variables.wakesOnly || variables.changed == [] ||
        (variables.resource == 'scaledobjects.keda.sh' ? variables.wakesKeda :
          variables.written.all(key, key == 'napwake.dev/pause-ended' || !(key in variables.ownAnnotations)))
      reason: Forbidden
      message: In a protected namespace, Napwake may only wake workloads. It may not record a pause or pin KEDA there.
    - expression: >-
        variables.resource != 'daemonsets.apps' ||
        !('napwake.dev/asleep' in dyn(object).spec.template.spec.?nodeSelector.orValue({})) ||
        'napwake.dev/asleep' in dyn(oldObject).spec.template.spec.?nodeSelector.orValue({}) ||
        oldObject.metadata.?labels.orValue({}).exists(key, key.lowerAscii() == 'napwake.dev/managed')
      reason: Forbidden
      message: Napwake may pause only a DaemonSet that has the label napwake.dev/managed.
    - expression: >-
        variables.target != 'scale' || !variables.wakesOnly ||
        object.spec.?replicas.orValue(0) >= oldObject.spec.?replicas.orValue(0)
      reason: Forbidden
      message: In a protected namespace, Napwake may only wake workloads. It may not scale one down there.
    - expression: >-
        variables.target != 'resize' || !variables.wakesOnly ||
        ['containers', 'initContainers'].all(list, dyn(object.spec)[?list].orValue([]).all(now,
          dyn(oldObject.spec)[list].exists(was, was.name == now.name && was.?resizePolicy == now.?resizePolicy &&
            ['requests', 'limits'].all(part,
              size(now.?resources[?part].orValue({})) == size(was.?resources[?part].orValue({})) &&
              was.?resources[?part].orValue({}).all(name, name in now.resources[part] &&
                !quantity(now.resources[part][name]).isLessThan(quantity(was.resources[part][name])))))))
      reason: Forbidden
      message: In a protected namespace, Napwake may only wake workloads. It may not shrink a pod there.
    - expression: variables.target != 'eviction' || !variables.wakesOnly
      reason: Forbidden
      message: In a protected namespace, Napwake may not evict a pod. Delete the pod yourself to have it replaced.
    - expression: >-
        variables.target != 'route' || [dyn(object), dyn(oldObject)].all(slice, slice == null ||
          slice.metadata.?labels[?'endpointslice.kubernetes.io/managed-by'].orValue('') == 'napwake.dev')
      reason: Forbidden
      message: Napwake may write only its own EndpointSlices.
    - expression: >-
        variables.target != 'route' || request.operation == 'DELETE' || (
          (dyn(object).?ports.orValue(dyn(null)) == null ||
            object.ports.all(one, one.?port.orValue(0) >= 10000 && one.port < 30000)) &&
          (dyn(object).?endpoints.orValue(dyn(null)) == null ||
            object.endpoints.all(one, one.?targetRef[?'namespace'].orValue('') == {{ toJson .Release.Namespace }})))
      reason: Forbidden
      message: An EndpointSlice of Napwake's must name the doorman's pods and ports.
    - expression: >-
        variables.target != 'route' || request.operation == 'DELETE' || !variables.wakesOnly ||
        (request.operation == 'UPDATE' && object.metadata.labels == oldObject.metadata.labels)
      reason: Forbidden
      message: In a protected namespace, Napwake may only wake workloads. It may not lead another Service to the doorman there.
    - expression: >-
        variables.target != 'record' || (request.operation == 'UPDATE' ? variables.keepsSpec :
          (request.operation == 'CREATE' ? object : oldObject).metadata.?labels[?'napwake.dev/generated'].orValue('') == 'true')
      reason: Forbidden
      message: Napwake may create and delete only its own ManagedWorkloads, and may not change the spec of any.
    - expression: variables.target != 'record' || request.operation != 'CREATE' || !variables.wakesOnly
      reason: Forbidden
      message: Napwake may not begin to manage a workload in a system or protected namespace.
    - expression: >-
        variables.target != 'policy' || [dyn(object), dyn(oldObject)].all(policy, policy == null ||
          policy.metadata.?labels[?'napwake.dev/source'].orValue('') == 'portal')
      reason: Forbidden
      message: Napwake may write only the SleepPolicies that were made in the portal.
{{- include "napwake.enforce" "napwake-controller" }}
{{- end }}
