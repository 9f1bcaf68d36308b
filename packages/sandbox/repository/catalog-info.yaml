apiVersion: backstage.io/v1alpha1
kind: User
metadata:
  name: guest
spec:
  memberOf: [shop-team]
---
apiVersion: backstage.io/v1alpha1
kind: User
metadata:
  name: visitor
spec:
  memberOf: []
---
apiVersion: backstage.io/v1alpha1
kind: Group
metadata:
  name: shop-team
spec:
  type: team
  children: []
---
apiVersion: backstage.io/v1alpha1
kind: Group
metadata:
  name: risk-team
spec:
  type: team
  children: []
---
apiVersion: backstage.io/v1alpha1
kind: System
metadata:
  name: shop
spec:
  owner: shop-team
---
apiVersion: backstage.io/v1alpha1
kind: System
metadata:
  name: warehouse
spec:
  owner: shop-team
---
apiVersion: backstage.io/v1alpha1
kind: Component
metadata:
  name: checkout
  description: Turns a basket into an order. Argo CD scales it back up after each pause.
  annotations:
    backstage.io/kubernetes-id: checkout
    napwake.dev/managed: 'true'
spec:
  type: service
  lifecycle: production
  owner: shop-team
  system: shop
---
apiVersion: backstage.io/v1alpha1
kind: Component
metadata:
  name: search
  description: Product search and its index. Argo CD deploys it, and already lets it sleep.
  annotations:
    backstage.io/kubernetes-id: search
    napwake.dev/managed: 'true'
spec:
  type: service
  lifecycle: production
  owner: shop-team
  system: shop
---
apiVersion: backstage.io/v1alpha1
kind: Component
metadata:
  name: payments
  description: Takes card payments. Deployed by a Flux Kustomization.
  annotations:
    backstage.io/kubernetes-id: payments
    napwake.dev/managed: 'true'
spec:
  type: service
  lifecycle: production
  owner: shop-team
  system: shop
---
apiVersion: backstage.io/v1alpha1
kind: Component
metadata:
  name: recommendations
  description: Suggests products. Deployed by a Flux HelmRelease.
  annotations:
    backstage.io/kubernetes-id: recommendations
    napwake.dev/managed: 'true'
spec:
  type: service
  lifecycle: production
  owner: shop-team
  system: shop
---
apiVersion: backstage.io/v1alpha1
kind: Component
metadata:
  name: inventory
  description: Counts stock. Deployed by Rancher Fleet.
  annotations:
    backstage.io/kubernetes-id: inventory
    napwake.dev/managed: 'true'
spec:
  type: service
  lifecycle: production
  owner: shop-team
  system: warehouse
---
apiVersion: backstage.io/v1alpha1
kind: Component
metadata:
  name: invoicing
  description: Writes invoices. Deployed by kapp.
  annotations:
    backstage.io/kubernetes-id: invoicing
    napwake.dev/managed: 'true'
spec:
  type: service
  lifecycle: production
  owner: shop-team
  system: shop
---
apiVersion: backstage.io/v1alpha1
kind: Component
metadata:
  name: shipping
  description: Books carriers. Deployed by Kluctl.
  annotations:
    backstage.io/kubernetes-id: shipping
    napwake.dev/managed: 'true'
spec:
  type: service
  lifecycle: production
  owner: shop-team
  system: warehouse
---
apiVersion: backstage.io/v1alpha1
kind: Component
metadata:
  name: wiki
  description: Team notes. Deployed by Helm, without GitOps.
  annotations:
    backstage.io/kubernetes-id: wiki
    napwake.dev/managed: 'true'
spec:
  type: service
  lifecycle: production
  owner: shop-team
---
apiVersion: backstage.io/v1alpha1
kind: Component
metadata:
  name: mail-catcher
  description: Catches test mail. Deployed by hand.
  annotations:
    backstage.io/kubernetes-id: mail-catcher
    napwake.dev/managed: 'true'
spec:
  type: service
  lifecycle: production
  owner: shop-team
---
apiVersion: backstage.io/v1alpha1
kind: Component
metadata:
  name: reviews
  description: Product reviews. Not managed by Napwake yet.
  annotations:
    backstage.io/kubernetes-id: reviews
spec:
  type: service
  lifecycle: production
  owner: shop-team
  system: shop
---
apiVersion: backstage.io/v1alpha1
kind: Component
metadata:
  name: fraud-check
  description: Scores orders. Another team owns it.
  annotations:
    backstage.io/kubernetes-id: fraud-check
    napwake.dev/managed: 'true'
spec:
  type: service
  lifecycle: production
  owner: risk-team
  system: shop
---
apiVersion: backstage.io/v1alpha1
kind: Component
metadata:
  name: newsletter
  description: Sends offers. Its label is in the wrong place.
  annotations:
    backstage.io/kubernetes-id: newsletter
    napwake.dev/managed: 'true'
spec:
  type: service
  lifecycle: production
  owner: shop-team
---
apiVersion: backstage.io/v1alpha1
kind: Component
metadata:
  name: orders
  description: Keeps orders. After two idle minutes it sleeps, with its database and its CronJob.
  annotations:
    backstage.io/kubernetes-id: orders
    napwake.dev/managed: 'true'
    napwake.dev/idle-after: 2m
spec:
  type: service
  lifecycle: production
  owner: shop-team
  system: shop
  dependsOn: [resource:orders-db]
---
apiVersion: backstage.io/v1alpha1
kind: Resource
metadata:
  name: orders-db
  description: The database of orders.
  annotations:
    backstage.io/kubernetes-id: orders-db
    napwake.dev/managed: 'true'
    napwake.dev/idle-after: 2m
spec:
  type: database
  owner: shop-team
  system: shop
---
apiVersion: backstage.io/v1alpha1
kind: Component
metadata:
  name: reporting
  description: Sales reports. Awake in office hours, and still in dry-run.
  annotations:
    backstage.io/kubernetes-id: reporting
    napwake.dev/managed: 'true'
    napwake.dev/dry-run: 'true'
    napwake.dev/awake-hours: Mon-Fri 08:00-19:00 UTC
    napwake.dev/off-hours: sleep
    napwake.dev/idle-after: 2m
spec:
  type: service
  lifecycle: production
  owner: shop-team
---
apiVersion: backstage.io/v1alpha1
kind: Component
metadata:
  name: hello
  description: A page that really answers. It sleeps after half a minute, and a request wakes it.
  annotations:
    backstage.io/kubernetes-id: hello
    napwake.dev/managed: 'true'
    napwake.dev/idle-after: 30s
spec:
  type: website
  lifecycle: production
  owner: shop-team
---
apiVersion: backstage.io/v1alpha1
kind: Component
metadata:
  name: pricing
  description: Works out prices. Asleep, it keeps running with less CPU reserved, so Argo CD needs no fix.
  annotations:
    backstage.io/kubernetes-id: pricing
    napwake.dev/managed: 'true'
    napwake.dev/sleep-mode: shrink
spec:
  type: service
  lifecycle: production
  owner: shop-team
---
apiVersion: backstage.io/v1alpha1
kind: Component
metadata:
  name: gateway
  description: Takes calls from partners. Asleep, it keeps one of its six replicas.
  annotations:
    backstage.io/kubernetes-id: gateway
    napwake.dev/managed: 'true'
    napwake.dev/sleep-replicas: '1'
spec:
  type: service
  lifecycle: production
  owner: shop-team
---
apiVersion: backstage.io/v1alpha1
kind: System
metadata:
  name: books
  description: A service with an operator's database.
spec:
  owner: shop-team
---
apiVersion: backstage.io/v1alpha1
kind: Component
metadata:
  name: ledger
  description: Keeps the books. It wakes once its database is ready.
  annotations:
    backstage.io/kubernetes-id: ledger
    napwake.dev/managed: 'true'
spec:
  type: service
  lifecycle: production
  owner: shop-team
  system: books
  dependsOn: [resource:ledger-db]
---
apiVersion: backstage.io/v1alpha1
kind: Resource
metadata:
  name: ledger-db
  description: A CloudNativePG Cluster, which Napwake pauses through its operator.
  annotations:
    backstage.io/kubernetes-id: ledger-db
    napwake.dev/managed: 'true'
spec:
  type: database
  owner: shop-team
  system: books
---
apiVersion: backstage.io/v1alpha1
kind: Component
metadata:
  name: storefront
  description: Learns when to sleep. Its last six weeks of use are sample data.
  annotations:
    backstage.io/kubernetes-id: storefront
    napwake.dev/managed: 'true'
    napwake.dev/idle-after: auto
    napwake.dev/days-off: DE
spec:
  type: website
  lifecycle: production
  owner: shop-team
---
apiVersion: backstage.io/v1alpha1
kind: Component
metadata:
  name: market
  description: An application of four levels that one request wakes, with two previews.
  annotations:
    backstage.io/kubernetes-id: market
spec:
  type: website
  lifecycle: production
  owner: shop-team
