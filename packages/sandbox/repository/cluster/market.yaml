# An application of four levels, and a worker that nobody calls. No dependency is declared.
apiVersion: v1
kind: Namespace
metadata:
  name: market-staging
  labels:
    napwake.dev/managed: 'true'
  annotations:
    napwake.dev/together: 'true'
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: market-staging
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
metadata: { name: web, namespace: market-staging }
spec:
  selector: { app: web }
  ports: [{ name: http, port: 80, targetPort: 8080 }]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: api
  namespace: market-staging
  labels: { backstage.io/kubernetes-id: market }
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
          args: ['--calls=http://orders']
          resources:
            requests: { cpu: 250m, memory: 128Mi }
---
apiVersion: v1
kind: Service
metadata: { name: api, namespace: market-staging }
spec:
  selector: { app: api }
  ports: [{ name: http, port: 80, targetPort: 8080 }]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: orders
  namespace: market-staging
  labels: { backstage.io/kubernetes-id: market }
spec:
  selector:
    matchLabels: { app: orders }
  template:
    metadata:
      labels: { app: orders }
    spec:
      containers:
        - name: orders
          image: example/chain:1.0.0
          args: ['--calls=http://stock']
          resources:
            requests: { cpu: 250m, memory: 128Mi }
---
apiVersion: v1
kind: Service
metadata: { name: orders, namespace: market-staging }
spec:
  selector: { app: orders }
  ports: [{ name: http, port: 80, targetPort: 8080 }]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: stock
  namespace: market-staging
  labels: { backstage.io/kubernetes-id: market }
spec:
  selector:
    matchLabels: { app: stock }
  template:
    metadata:
      labels: { app: stock }
    spec:
      containers:
        - name: stock
          image: example/chain:1.0.0
          resources:
            requests: { cpu: 100m, memory: 128Mi }
---
apiVersion: v1
kind: Service
metadata: { name: stock, namespace: market-staging }
spec:
  selector: { app: stock }
  ports: [{ name: http, port: 80, targetPort: 8080 }]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: mailer
  namespace: market-staging
  labels: { backstage.io/kubernetes-id: market }
spec:
  selector:
    matchLabels: { app: mailer }
  template:
    metadata:
      labels: { app: mailer }
    spec:
      containers:
        - name: mailer
          image: example/chain:1.0.0
          resources:
            requests: { cpu: 100m, memory: 128Mi }
