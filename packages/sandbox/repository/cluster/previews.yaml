# Two previews of market. Only the web of preview-42 belongs to an entity, and the rest to the owner of its Namespace.
apiVersion: napwake.dev/v1alpha1
kind: SleepPolicy
metadata:
  name: previews
spec:
  optIn: true
  selector:
    namespaces: ['preview-*']
  settings:
    together: 'true'
    idle-after: 10m
---
apiVersion: v1
kind: Namespace
metadata:
  name: preview-41
  annotations:
    napwake.dev/owner: user:default/visitor
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: preview-41
spec:
  selector:
    matchLabels: { app: web }
  template:
    metadata:
      labels: { app: web }
    spec:
      containers:
        - name: web
          image: example/chain:1.0.0
          args: ['--calls=http://api']
          resources:
            requests: { cpu: 100m, memory: 128Mi }
---
apiVersion: v1
kind: Service
metadata: { name: web, namespace: preview-41 }
spec:
  selector: { app: web }
  ports: [{ name: http, port: 80, targetPort: 8080 }]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: api
  namespace: preview-41
spec:
  selector:
    matchLabels: { app: api }
  template:
    metadata:
      labels: { app: api }
    spec:
      containers:
        - name: api
          image: example/chain:1.0.0
          resources:
            requests: { cpu: 100m, memory: 128Mi }
---
apiVersion: v1
kind: Service
metadata: { name: api, namespace: preview-41 }
spec:
  selector: { app: api }
  ports: [{ name: http, port: 80, targetPort: 8080 }]
---
apiVersion: v1
kind: Namespace
metadata:
  name: preview-42
  annotations:
    napwake.dev/owner: shop-team
    napwake.dev/dry-run: 'true'
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: preview-42
  labels: { backstage.io/kubernetes-id: market }
spec:
  selector:
    matchLabels: { app: web }
  template:
    metadata:
      labels: { app: web }
    spec:
      containers:
        - name: web
          image: example/chain:1.0.0
          args: ['--calls=http://api']
          resources:
            requests: { cpu: 100m, memory: 128Mi }
---
apiVersion: v1
kind: Service
metadata: { name: web, namespace: preview-42 }
spec:
  selector: { app: web }
  ports: [{ name: http, port: 80, targetPort: 8080 }]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: api
  namespace: preview-42
spec:
  selector:
    matchLabels: { app: api }
  template:
    metadata:
      labels: { app: api }
    spec:
      containers:
        - name: api
          image: example/chain:1.0.0
          resources:
            requests: { cpu: 100m, memory: 128Mi }
---
apiVersion: v1
kind: Service
metadata: { name: api, namespace: preview-42 }
spec:
  selector: { app: api }
  ports: [{ name: http, port: 80, targetPort: 8080 }]
