apiVersion: apps/v1
kind: Deployment
metadata:
  name: orders
  namespace: shop-staging
  labels:
    backstage.io/kubernetes-id: orders
spec:
  replicas: 2
  selector:
    matchLabels:
      app: orders
  template:
    metadata:
      labels:
        app: orders
        backstage.io/kubernetes-id: orders
    spec:
      containers:
        - name: orders
          image: example/orders:2.1.0
          ports:
            - containerPort: 8080
          resources:
            requests:
              cpu: 250m
              memory: 256Mi
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: orders-db
  namespace: shop-staging
  labels:
    backstage.io/kubernetes-id: orders-db
spec:
  replicas: 1
  selector:
    matchLabels:
      app: orders-db
  template:
    metadata:
      labels:
        app: orders-db
        backstage.io/kubernetes-id: orders-db
    spec:
      containers:
        - name: orders-db
          image: example/postgres:17
          ports:
            - containerPort: 8080
          resources:
            requests:
              cpu: 250m
              memory: 256Mi
          volumeMounts:
            - name: data
              mountPath: /var/lib/postgresql/data
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests:
            storage: 1Gi
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: orders-export
  namespace: shop-staging
  labels:
    backstage.io/kubernetes-id: orders
spec:
  schedule: '0 3 29 2 *'
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: export
              image: example/orders:2.1.0
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: reporting
  namespace: shop-staging
  labels:
    backstage.io/kubernetes-id: reporting
spec:
  replicas: 2
  selector:
    matchLabels:
      app: reporting
  template:
    metadata:
      labels:
        app: reporting
        backstage.io/kubernetes-id: reporting
    spec:
      containers:
        - name: reporting
          image: example/reporting:6.0.1
          ports:
            - containerPort: 8080
          resources:
            requests:
              cpu: 250m
              memory: 256Mi
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: gateway
  namespace: shop-staging
  labels:
    backstage.io/kubernetes-id: gateway
spec:
  replicas: 6
  selector:
    matchLabels:
      app: gateway
  template:
    metadata:
      labels:
        app: gateway
    spec:
      containers:
        - name: gateway
          image: example/gateway:1.4.0
          resources:
            requests:
              cpu: 250m
              memory: 512Mi
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: storefront
  annotations:
    # Or it would keep hello awake.
    napwake.dev/infer-dependencies: 'false'
  namespace: shop-staging
  labels:
    backstage.io/kubernetes-id: storefront
spec:
  replicas: 2
  selector:
    matchLabels:
      app: storefront
  template:
    metadata:
      labels:
        app: storefront
    spec:
      containers:
        - name: storefront
          image: example/storefront:3.2.0
          env:
            - name: GREETER_URL
              value: http://hello.tools
          resources:
            requests:
              cpu: '2'
              memory: 4Gi
