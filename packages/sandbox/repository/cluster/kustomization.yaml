# A simulated pipeline applies each of these objects when a commit changes it.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - namespaces.yaml
  - argocd.yaml
  - flux.yaml
  - fleet.yaml
  - kluctl.yaml
  - by-hand.yaml
  - sleepers.yaml
  - hello.yaml
  - books.yaml
  - market.yaml
  - previews.yaml
