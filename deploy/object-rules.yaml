# Made by: npm run check -- --write
- apiGroups:
    - argoproj.io
  resources:
    - applications
  verbs:
    - list
    - watch
- apiGroups:
    - argoproj.io
  resources:
    - applicationsets
  verbs:
    - list
    - watch
- apiGroups:
    - argoproj.io
  resources:
    - appprojects
  verbs:
    - list
    - watch
- apiGroups:
    - ''
  resources:
    - configmaps
  resourceNames:
    - argocd-cm
  verbs:
    - list
    - watch
- apiGroups:
    - kustomize.toolkit.fluxcd.io
  resources:
    - kustomizations
  verbs:
    - list
    - watch
- apiGroups:
    - helm.toolkit.fluxcd.io
  resources:
    - helmreleases
  verbs:
    - list
    - watch
- apiGroups:
    - apiextensions.k8s.io
  resources:
    - customresourcedefinitions
  resourceNames:
    - kustomizations.kustomize.toolkit.fluxcd.io
  verbs:
    - list
    - watch
- apiGroups:
    - source.toolkit.fluxcd.io
  resources:
    - gitrepositories
  verbs:
    - list
    - watch
- apiGroups:
    - fluxcd.controlplane.io
  resources:
    - resourcesets
  verbs:
    - list
    - watch
- apiGroups:
    - fleet.cattle.io
  resources:
    - gitrepos
  verbs:
    - list
    - watch
- apiGroups:
    - fleet.cattle.io
  resources:
    - bundledeployments
  verbs:
    - list
    - watch
- apiGroups:
    - gitops.kluctl.io
  resources:
    - kluctldeployments
  verbs:
    - list
    - watch
- apiGroups:
    - autoscaling
  resources:
    - horizontalpodautoscalers
  verbs:
    - list
    - watch
- apiGroups:
    - keda.sh
  resources:
    - scaledobjects
  verbs:
    - list
    - watch
- apiGroups:
    - kube-green.com
  resources:
    - sleepinfos
  verbs:
    - list
    - watch
- apiGroups:
    - admissionregistration.k8s.io
  resources:
    - validatingwebhookconfigurations
  verbs:
    - list
    - watch
- apiGroups:
    - admissionregistration.k8s.io
  resources:
    - mutatingwebhookconfigurations
  verbs:
    - list
    - watch
- apiGroups:
    - apiregistration.k8s.io
  resources:
    - apiservices
  verbs:
    - list
    - watch
- apiGroups:
    - apiextensions.k8s.io
  resources:
    - customresourcedefinitions
  verbs:
    - list
    - watch
- apiGroups:
    - elbv2.k8s.aws
  resources:
    - targetgroupbindings
  verbs:
    - list
    - watch
- apiGroups:
    - autoscaling.k8s.io
  resources:
    - verticalpodautoscalers
  verbs:
    - list
    - watch
- apiGroups:
    - policy
  resources:
    - poddisruptionbudgets
  verbs:
    - list
    - watch
