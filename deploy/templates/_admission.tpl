{{/* Not empty where the cluster has ValidatingAdmissionPolicies. */}}
{{- define "napwake.hasAdmissionPolicies" -}}
{{- if semverCompare ">=1.30.0-0" .Capabilities.KubeVersion.Version }}true{{ end -}}
{{- end -}}

{{/* Puts the policy of this name in force. */}}
{{- define "napwake.enforce" }}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: {{ . }}
spec:
  policyName: {{ . }}
  validationActions: [Deny]
{{- end -}}

{{/*
The taught kinds, as a JSON list with the group, plural and switch of each.
What sleeps by a removed or changed kind must still be woken, so those of earlier installs stay in the list.
*/}}
{{- define "napwake.taughtKinds" -}}
{{- $specs := list }}
{{- range .Values.kinds }}
{{- if kindIs "string" . }}
{{- $specs = concat $specs ($.Files.Get (printf "kinds/%s.yaml" (lower (trim .))) | default "[]" | fromYamlArray) }}
{{- else }}
{{- $specs = append $specs . }}
{{- end }}
{{- end }}
{{- $installed := lookup "admissionregistration.k8s.io/v1" "ValidatingAdmissionPolicy" "" "napwake-controller" }}
{{- $kinds := list }}
{{- range concat $specs (dig "metadata" "annotations" "napwake.dev/kinds" "[]" $installed | fromJsonArray) }}
{{- $kind := pick . "group" "plural" }}
{{- with .sleep }}
{{- $_ := set $kind "sleep" (pick . "pointer" "value") }}
{{- end }}
{{- $kinds = append $kinds (toJson $kind) }}
{{- end }}
{{- printf "[%s]" (uniq $kinds | sortAlpha | join ",") }}
{{- end -}}

{{/* CEL: the maps `now` and `before` differ in no key but those of the list `except`. */}}
{{- define "napwake.sameExcept" -}}
{{ .now }}.all(key, key in {{ toJson .except }} || (key in {{ .before }} && {{ .now }}[key] == {{ .before }}[key])) && {{ .before }}.all(key, key in {{ toJson .except }} || key in {{ .now }})
{{- end -}}

{{/* CEL: the write turns this kind's switch on, or off where a pause is allowed, and changes nothing else of its spec. */}}
{{- define "napwake.turnsSwitch" -}}
{{- $path := list }}
{{- range splitList "/" (toString .sleep.pointer) | rest }}
{{- $path = append $path (replace "~1" "/" . | replace "~0" "~") }}
{{- end }}
{{- $inSpec := eq (first $path | toString) "spec" }}
{{- $terms := list (printf "variables.resource == %s" (printf "%s.%s" .plural .group | toJson)) }}
{{- $at := "" }}
{{- range $path }}
{{- if and $inSpec $at }}
{{- $terms = append $terms (include "napwake.sameExcept" (dict "now" (printf "dyn(object)%s.orValue({})" $at) "before" (printf "dyn(oldObject)%s.orValue({})" $at) "except" (list .))) }}
{{- end }}
{{- $at = printf "%s[?%s]" $at (toJson .) }}
{{- end }}
{{- if $inSpec }}
{{- $terms = append $terms "variables.othersAnnotations == []" }}
{{- else }}
{{- $terms = append $terms (printf "variables.keepsSpec && variables.othersAnnotations == [%s]" (last $path | toString | toJson)) }}
{{- end }}
{{- $asleep := printf "%s.orValue(dyn(null)) == %s" $at (toJson .sleep.value) }}
{{- $terms = append $terms (printf "((dyn(oldObject)%s) || (!variables.wakesOnly && dyn(object)%s))" $asleep $asleep) }}
{{- printf "(%s)" (join " &&\n " $terms) }}
{{- end -}}
