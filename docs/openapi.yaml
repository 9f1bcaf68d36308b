# Made by: npm run check -- --write
openapi: 3.1.0
info:
  title: Napwake
  version: '1'
  description: Later releases may add fields and values. They remove and rename none.
servers:
  - url: /api/napwake/v1
security:
  - backstage: []
paths:
  /entities/{kind}/{namespace}/{name}:
    parameters:
      - name: kind
        in: path
        required: true
        schema:
          type: string
      - name: namespace
        in: path
        required: true
        schema:
          type: string
      - name: name
        in: path
        required: true
        schema:
          type: string
    get:
      operationId: getEntity
      summary: Get an entity's workloads in all clusters, and the state of each cluster
      responses:
        '200':
          description: The request succeeded
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntityView'
        '400':
          $ref: '#/components/responses/Error'
        '401':
          $ref: '#/components/responses/Error'
        '403':
          $ref: '#/components/responses/Error'
        '404':
          $ref: '#/components/responses/Error'
  /entities/{kind}/{namespace}/{name}/pause:
    parameters:
      - name: kind
        in: path
        required: true
        schema:
          type: string
      - name: namespace
        in: path
        required: true
        schema:
          type: string
      - name: name
        in: path
        required: true
        schema:
          type: string
    post:
      operationId: pauseEntity
      summary: Pause all workloads of an entity, which may be a System. The status is 202 if a pause is not done yet
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                cluster:
                  type: string
                  minLength: 1
                  description: Act only on the workloads in this cluster
                namespace:
                  type: string
                  minLength: 1
                  description: Act only on the workloads in this namespace
                dryRun:
                  type: boolean
                  description: Change nothing, and report what the request would do
                until:
                  type: string
                  description: When to wake it again, as an RFC 3339 time within the next 365 days
                for:
                  type: string
                  description: How long it should sleep, such as 2d. Give either this or until
                force:
                  type: boolean
                  description: Pause even if that loses data or the last version that works. Without this, Napwake refuses such a pause and says what would be lost
              additionalProperties: false
      responses:
        '200':
          description: The request succeeded
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntityOutcomes'
        '202':
          description: The request succeeded
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntityOutcomes'
        '400':
          $ref: '#/components/responses/Error'
        '401':
          $ref: '#/components/responses/Error'
        '403':
          $ref: '#/components/responses/Error'
        '404':
          $ref: '#/components/responses/Error'
        '413':
          $ref: '#/components/responses/Error'
        '429':
          $ref: '#/components/responses/Error'
        '504':
          description: The request succeeded
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntityOutcomes'
  /entities/{kind}/{namespace}/{name}/wake:
    parameters:
      - name: kind
        in: path
        required: true
        schema:
          type: string
      - name: namespace
        in: path
        required: true
        schema:
          type: string
      - name: name
        in: path
        required: true
        schema:
          type: string
    post:
      operationId: wakeEntity
      summary: Wake all workloads of an entity, which may be a System
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                cluster:
                  type: string
                  minLength: 1
                  description: Act only on the workloads in this cluster
                namespace:
                  type: string
                  minLength: 1
                  description: Act only on the workloads in this namespace
                dryRun:
                  type: boolean
                  description: Change nothing, and report what the request would do
                for:
                  type: string
                  description: How long to keep it awake, such as 2h. The longest is 30 days
                wait:
                  type: string
                  description: How long to wait for its pods to become ready, up to 15m. If a pod is not ready by then, the status is 504
              additionalProperties: false
      responses:
        '200':
          description: The request succeeded
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntityOutcomes'
        '202':
          description: The request succeeded
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntityOutcomes'
        '400':
          $ref: '#/components/responses/Error'
        '401':
          $ref: '#/components/responses/Error'
        '403':
          $ref: '#/components/responses/Error'
        '404':
          $ref: '#/components/responses/Error'
        '413':
          $ref: '#/components/responses/Error'
        '429':
          $ref: '#/components/responses/Error'
        '504':
          description: The request succeeded
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntityOutcomes'
  /entities:
    parameters: []
    get:
      operationId: listEntityStates
      summary: Get the state of each entity that has managed workloads, by its entity ref
      responses:
        '200':
          description: The request succeeded
          content:
            application/json:
              schema:
                type: object
                properties:
                  states:
                    type: object
                    additionalProperties:
                      anyOf:
                        - $ref: '#/components/schemas/EnvironmentState'
                        - type: string
                          const: unknown
                required:
                  - states
        '401':
          $ref: '#/components/responses/Error'
  /environments:
    parameters: []
    get:
      operationId: listEnvironments
      summary: List the environments. An environment is a namespace with managed workloads that the caller may see
      responses:
        '200':
          description: The request succeeded
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EnvironmentList'
        '401':
          $ref: '#/components/responses/Error'
  /environments/{cluster}/{namespace}:
    parameters:
      - name: cluster
        in: path
        required: true
        schema:
          type: string
      - name: namespace
        in: path
        required: true
        schema:
          type: string
    get:
      operationId: getEnvironment
      summary: Get one environment, which is a namespace in a cluster, with its workloads
      responses:
        '200':
          description: The request succeeded
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EnvironmentDetails'
        '401':
          $ref: '#/components/responses/Error'
        '404':
          $ref: '#/components/responses/Error'
        '503':
          $ref: '#/components/responses/Error'
  /environments/{cluster}/{namespace}/pause:
    parameters:
      - name: cluster
        in: path
        required: true
        schema:
          type: string
      - name: namespace
        in: path
        required: true
        schema:
          type: string
    post:
      operationId: pauseEnvironment
      summary: Pause all managed workloads of an environment. The status is 202 if a pause is not done yet
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                cluster:
                  type: string
                  minLength: 1
                  description: Act only on the workloads in this cluster
                namespace:
                  type: string
                  minLength: 1
                  description: Act only on the workloads in this namespace
                dryRun:
                  type: boolean
                  description: Change nothing, and report what the request would do
                until:
                  type: string
                  description: When to wake it again, as an RFC 3339 time within the next 365 days
                for:
                  type: string
                  description: How long it should sleep, such as 2d. Give either this or until
                force:
                  type: boolean
                  description: Pause even if that loses data or the last version that works. Without this, Napwake refuses such a pause and says what would be lost
              additionalProperties: false
      responses:
        '200':
          description: The request succeeded
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntityOutcomes'
        '202':
          description: The request succeeded
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntityOutcomes'
        '400':
          $ref: '#/components/responses/Error'
        '401':
          $ref: '#/components/responses/Error'
        '403':
          $ref: '#/components/responses/Error'
        '404':
          $ref: '#/components/responses/Error'
        '413':
          $ref: '#/components/responses/Error'
        '429':
          $ref: '#/components/responses/Error'
        '503':
          $ref: '#/components/responses/Error'
        '504':
          description: The request succeeded
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntityOutcomes'
  /environments/{cluster}/{namespace}/wake:
    parameters:
      - name: cluster
        in: path
        required: true
        schema:
          type: string
      - name: namespace
        in: path
        required: true
        schema:
          type: string
    post:
      operationId: wakeEnvironment
      summary: Wake all managed workloads of an environment
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                cluster:
                  type: string
                  minLength: 1
                  description: Act only on the workloads in this cluster
                namespace:
                  type: string
                  minLength: 1
                  description: Act only on the workloads in this namespace
                dryRun:
                  type: boolean
                  description: Change nothing, and report what the request would do
                for:
                  type: string
                  description: How long to keep it awake, such as 2h. The longest is 30 days
                wait:
                  type: string
                  description: How long to wait for its pods to become ready, up to 15m. If a pod is not ready by then, the status is 504
              additionalProperties: false
      responses:
        '200':
          description: The request succeeded
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntityOutcomes'
        '202':
          description: The request succeeded
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntityOutcomes'
        '400':
          $ref: '#/components/responses/Error'
        '401':
          $ref: '#/components/responses/Error'
        '403':
          $ref: '#/components/responses/Error'
        '404':
          $ref: '#/components/responses/Error'
        '413':
          $ref: '#/components/responses/Error'
        '429':
          $ref: '#/components/responses/Error'
        '503':
          $ref: '#/components/responses/Error'
        '504':
          description: The request succeeded
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntityOutcomes'
  /environments/{cluster}/{namespace}/enable:
    parameters:
      - name: cluster
        in: path
        required: true
        schema:
          type: string
      - name: namespace
        in: path
        required: true
        schema:
          type: string
    post:
      operationId: enableEnvironment
      summary: End dry-run in an environment, now or at a later time, and notify its owners. Only admins may do this
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                dryRun:
                  type: boolean
                  description: Change nothing, and report what the request would do
                at:
                  type: string
                  description: When dry-run should end, as an RFC 3339 time. The default is now
                cancel:
                  type: boolean
                  description: Undo an earlier call to this route, even if dry-run has already ended
              additionalProperties: false
      responses:
        '200':
          description: The request succeeded
          content:
            application/json:
              schema:
                type: object
                properties:
                  outcomes:
                    type: array
                    items:
                      $ref: '#/components/schemas/EnableOutcome'
                required:
                  - outcomes
        '400':
          $ref: '#/components/responses/Error'
        '401':
          $ref: '#/components/responses/Error'
        '403':
          $ref: '#/components/responses/Error'
        '404':
          $ref: '#/components/responses/Error'
        '409':
          $ref: '#/components/responses/Error'
        '413':
          $ref: '#/components/responses/Error'
        '503':
          $ref: '#/components/responses/Error'
  /workloads:
    parameters: []
    get:
      operationId: listWorkloads
      summary: List the workloads that the caller may see. Each filter takes several values, separated by commas, in any letter case
      parameters:
        - name: search
          in: query
          description: A part of a workload's name, or a pattern such as api-*
          schema:
            type: string
            maxLength: 253
        - name: cluster
          in: query
          description: One or more names, or patterns such as *-staging
          schema:
            anyOf:
              - type: string
              - type: array
                items:
                  type: string
        - name: namespace
          in: query
          description: One or more names, or patterns such as *-staging
          schema:
            anyOf:
              - type: string
              - type: array
                items:
                  type: string
        - name: kind
          in: query
          schema:
            anyOf:
              - type: string
              - type: array
                items:
                  type: string
        - name: name
          in: query
          description: One or more names, or patterns such as *-staging
          schema:
            anyOf:
              - type: string
              - type: array
                items:
                  type: string
        - name: owner
          in: query
          description: The owner, as an entity ref or a group's name. Use mine for the caller and their groups
          schema:
            anyOf:
              - type: string
              - type: array
                items:
                  type: string
        - name: system
          in: query
          schema:
            anyOf:
              - type: string
              - type: array
                items:
                  type: string
        - name: managed
          in: query
          schema:
            type:
              - boolean
              - string
        - name: conflict
          in: query
          schema:
            type:
              - boolean
              - string
        - name: state
          in: query
          schema:
            anyOf:
              - type: string
              - type: array
                items:
                  type: string
        - name: tool
          in: query
          description: The id of a GitOps tool, or none for workloads that no tool deploys
          schema:
            anyOf:
              - type: string
              - type: array
                items:
                  type: string
        - name: verdict
          in: query
          schema:
            anyOf:
              - type: string
              - type: array
                items:
                  type: string
        - name: sort
          in: query
          description: The field to sort by, which can be the name of any filter except search, owner and system
          schema:
            default: cluster
            type: string
        - name: order
          in: query
          description: The direction of the sort, which is asc or desc
          schema:
            default: asc
            type: string
        - name: limit
          in: query
          schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 500
        - name: cursor
          in: query
          description: To get the next page, pass the nextCursor of the page before it
          schema:
            type: string
      responses:
        '200':
          description: The request succeeded
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WorkloadPage'
        '400':
          $ref: '#/components/responses/Error'
        '401':
          $ref: '#/components/responses/Error'
  /workloads.csv:
    parameters: []
    get:
      operationId: exportWorkloads
      summary: Export all workloads that match the filters as CSV. The limit and the cursor are ignored
      parameters:
        - name: search
          in: query
          description: A part of a workload's name, or a pattern such as api-*
          schema:
            type: string
            maxLength: 253
        - name: cluster
          in: query
          description: One or more names, or patterns such as *-staging
          schema:
            anyOf:
              - type: string
              - type: array
                items:
                  type: string
        - name: namespace
          in: query
          description: One or more names, or patterns such as *-staging
          schema:
            anyOf:
              - type: string
              - type: array
                items:
                  type: string
        - name: kind
          in: query
          schema:
            anyOf:
              - type: string
              - type: array
                items:
                  type: string
        - name: name
          in: query
          description: One or more names, or patterns such as *-staging
          schema:
            anyOf:
              - type: string
              - type: array
                items:
                  type: string
        - name: owner
          in: query
          description: The owner, as an entity ref or a group's name. Use mine for the caller and their groups
          schema:
            anyOf:
              - type: string
              - type: array
                items:
                  type: string
        - name: system
          in: query
          schema:
            anyOf:
              - type: string
              - type: array
                items:
                  type: string
        - name: managed
          in: query
          schema:
            type:
              - boolean
              - string
        - name: conflict
          in: query
          schema:
            type:
              - boolean
              - string
        - name: state
          in: query
          schema:
            anyOf:
              - type: string
              - type: array
                items:
                  type: string
        - name: tool
          in: query
          description: The id of a GitOps tool, or none for workloads that no tool deploys
          schema:
            anyOf:
              - type: string
              - type: array
                items:
                  type: string
        - name: verdict
          in: query
          schema:
            anyOf:
              - type: string
              - type: array
                items:
                  type: string
        - name: sort
          in: query
          description: The field to sort by, which can be the name of any filter except search, owner and system
          schema:
            default: cluster
            type: string
        - name: order
          in: query
          description: The direction of the sort, which is asc or desc
          schema:
            default: asc
            type: string
        - name: limit
          in: query
          schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 500
        - name: cursor
          in: query
          description: To get the next page, pass the nextCursor of the page before it
          schema:
            type: string
      responses:
        '200':
          description: The request succeeded
          content:
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Error'
        '401':
          $ref: '#/components/responses/Error'
  /workloads/pause:
    parameters: []
    post:
      operationId: pauseWorkloads
      summary: Pause several workloads. A workload that does not exist, or that the caller may not pause, is refused without stopping the others
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                workloads:
                  minItems: 1
                  maxItems: 1000
                  type: array
                  items:
                    type: object
                    properties:
                      cluster:
                        type: string
                        minLength: 1
                      namespace:
                        type: string
                        minLength: 1
                      kind:
                        type: string
                        minLength: 1
                      name:
                        type: string
                        minLength: 1
                    required:
                      - cluster
                      - namespace
                      - kind
                      - name
                dryRun:
                  type: boolean
                  description: Change nothing, and report what the request would do
                until:
                  type: string
                  description: When to wake it again, as an RFC 3339 time within the next 365 days
                for:
                  type: string
                  description: How long it should sleep, such as 2d. Give either this or until
                force:
                  type: boolean
                  description: Pause even if that loses data or the last version that works. Without this, Napwake refuses such a pause and says what would be lost
              required:
                - workloads
              additionalProperties: false
      responses:
        '200':
          description: The request succeeded
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntityOutcomes'
        '202':
          description: The request succeeded
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntityOutcomes'
        '400':
          $ref: '#/components/responses/Error'
        '401':
          $ref: '#/components/responses/Error'
        '403':
          $ref: '#/components/responses/Error'
        '404':
          $ref: '#/components/responses/Error'
        '413':
          $ref: '#/components/responses/Error'
        '429':
          $ref: '#/components/responses/Error'
        '504':
          description: The request succeeded
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntityOutcomes'
  /workloads/wake:
    parameters: []
    post:
      operationId: wakeWorkloads
      summary: Wake several workloads
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                workloads:
                  minItems: 1
                  maxItems: 1000
                  type: array
                  items:
                    type: object
                    properties:
                      cluster:
                        type: string
                        minLength: 1
                      namespace:
                        type: string
                        minLength: 1
                      kind:
                        type: string
                        minLength: 1
                      name:
                        type: string
                        minLength: 1
                    required:
                      - cluster
                      - namespace
                      - kind
                      - name
                dryRun:
                  type: boolean
                  description: Change nothing, and report what the request would do
                for:
                  type: string
                  description: How long to keep it awake, such as 2h. The longest is 30 days
                wait:
                  type: string
                  description: How long to wait for its pods to become ready, up to 15m. If a pod is not ready by then, the status is 504
              required:
                - workloads
              additionalProperties: false
      responses:
        '200':
          description: The request succeeded
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntityOutcomes'
        '202':
          description: The request succeeded
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntityOutcomes'
        '400':
          $ref: '#/components/responses/Error'
        '401':
          $ref: '#/components/responses/Error'
        '403':
          $ref: '#/components/responses/Error'
        '404':
          $ref: '#/components/responses/Error'
        '413':
          $ref: '#/components/responses/Error'
        '429':
          $ref: '#/components/responses/Error'
        '504':
          description: The request succeeded
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntityOutcomes'
  /workloads/{cluster}/{namespace}/{kind}/{name}:
    parameters:
      - name: cluster
        in: path
        required: true
        schema:
          type: string
      - name: namespace
        in: path
        required: true
        schema:
          type: string
      - name: kind
        in: path
        required: true
        schema:
          type: string
      - name: name
        in: path
        required: true
        schema:
          type: string
    get:
      operationId: getWorkload
      summary: Get one workload. The kind can be spelt in any way that kubectl accepts
      responses:
        '200':
          description: The request succeeded
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WorkloadView'
        '401':
          $ref: '#/components/responses/Error'
        '404':
          $ref: '#/components/responses/Error'
        '503':
          $ref: '#/components/responses/Error'
  /workloads/{cluster}/{namespace}/{kind}/{name}/pause:
    parameters:
      - name: cluster
        in: path
        required: true
        schema:
          type: string
      - name: namespace
        in: path
        required: true
        schema:
          type: string
      - name: kind
        in: path
        required: true
        schema:
          type: string
      - name: name
        in: path
        required: true
        schema:
          type: string
    post:
      operationId: pauseWorkload
      summary: Pause one workload. The status is 409 if Napwake refuses. It is 202 if the pause is not done within ten seconds, and Napwake then keeps the request
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                dryRun:
                  type: boolean
                  description: Change nothing, and report what the request would do
                until:
                  type: string
                  description: When to wake it again, as an RFC 3339 time within the next 365 days
                for:
                  type: string
                  description: How long it should sleep, such as 2d. Give either this or until
                force:
                  type: boolean
                  description: Pause even if that loses data or the last version that works. Without this, Napwake refuses such a pause and says what would be lost
              additionalProperties: false
      responses:
        '200':
          description: The request succeeded
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Outcome'
        '202':
          description: The request succeeded
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Outcome'
        '400':
          $ref: '#/components/responses/Error'
        '401':
          $ref: '#/components/responses/Error'
        '403':
          $ref: '#/components/responses/Error'
        '404':
          $ref: '#/components/responses/Error'
        '409':
          $ref: '#/components/responses/Error'
        '413':
          $ref: '#/components/responses/Error'
        '429':
          $ref: '#/components/responses/Error'
        '503':
          $ref: '#/components/responses/Error'
        '504':
          description: The request succeeded
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Outcome'
  /workloads/{cluster}/{namespace}/{kind}/{name}/wake:
    parameters:
      - name: cluster
        in: path
        required: true
        schema:
          type: string
      - name: namespace
        in: path
        required: true
        schema:
          type: string
      - name: kind
        in: path
        required: true
        schema:
          type: string
      - name: name
        in: path
        required: true
        schema:
          type: string
    post:
      operationId: wakeWorkload
      summary: Wake one workload. The status is 409 if Napwake refuses
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                dryRun:
                  type: boolean
                  description: Change nothing, and report what the request would do
                for:
                  type: string
                  description: How long to keep it awake, such as 2h. The longest is 30 days
                wait:
                  type: string
                  description: How long to wait for its pods to become ready, up to 15m. If a pod is not ready by then, the status is 504
              additionalProperties: false
      responses:
        '200':
          description: The request succeeded
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Outcome'
        '202':
          description: The request succeeded
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Outcome'
        '400':
          $ref: '#/components/responses/Error'
        '401':
          $ref: '#/components/responses/Error'
        '403':
          $ref: '#/components/responses/Error'
        '404':
          $ref: '#/components/responses/Error'
        '409':
          $ref: '#/components/responses/Error'
        '413':
          $ref: '#/components/responses/Error'
        '429':
          $ref: '#/components/responses/Error'
        '503':
          $ref: '#/components/responses/Error'
        '504':
          description: The request succeeded
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Outcome'
  /workloads/{cluster}/{namespace}/{kind}/{name}/keep-awake/shorten:
    parameters:
      - name: cluster
        in: path
        required: true
        schema:
          type: string
      - name: namespace
        in: path
        required: true
        schema:
          type: string
      - name: kind
        in: path
        required: true
        schema:
          type: string
      - name: name
        in: path
        required: true
        schema:
          type: string
    post:
      operationId: shortenKeepAwake
      summary: Shorten or end the caller's request to keep a workload awake. For a caller who may pause it, this applies to everybody's requests. The answer lists those that remain
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                for:
                  type: string
                  description: How much longer to keep it awake. Without this, the keep-awake ends now
              additionalProperties: false
      responses:
        '200':
          description: The request succeeded
          content:
            application/json:
              schema:
                type: object
                properties:
                  keptAwake:
                    type: array
                    items:
                      $ref: '#/components/schemas/KeepAwake'
                required:
                  - keptAwake
        '400':
          $ref: '#/components/responses/Error'
        '401':
          $ref: '#/components/responses/Error'
        '403':
          $ref: '#/components/responses/Error'
        '404':
          $ref: '#/components/responses/Error'
        '409':
          $ref: '#/components/responses/Error'
        '413':
          $ref: '#/components/responses/Error'
        '429':
          $ref: '#/components/responses/Error'
        '503':
          $ref: '#/components/responses/Error'
  /workloads/{cluster}/{namespace}/{kind}/{name}/shrink-until-fixed:
    parameters:
      - name: cluster
        in: path
        required: true
        schema:
          type: string
      - name: namespace
        in: path
        required: true
        schema:
          type: string
      - name: kind
        in: path
        required: true
        schema:
          type: string
      - name: name
        in: path
        required: true
        schema:
          type: string
    put:
      operationId: setShrinkUntilFixed
      summary: 'Turn `sleep-mode: auto` on or off for one workload. The caller needs the permission to pause it'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                'on':
                  type: boolean
              required:
                - 'on'
              additionalProperties: false
      responses:
        '200':
          description: The request succeeded
          content:
            application/json:
              schema:
                type: object
                properties:
                  'on':
                    type: boolean
                required:
                  - 'on'
        '400':
          $ref: '#/components/responses/Error'
        '401':
          $ref: '#/components/responses/Error'
        '403':
          $ref: '#/components/responses/Error'
        '404':
          $ref: '#/components/responses/Error'
        '409':
          $ref: '#/components/responses/Error'
        '413':
          $ref: '#/components/responses/Error'
        '429':
          $ref: '#/components/responses/Error'
        '503':
          $ref: '#/components/responses/Error'
  /workloads/{cluster}/{namespace}/{kind}/{name}/cpu:
    parameters:
      - name: cluster
        in: path
        required: true
        schema:
          type: string
      - name: namespace
        in: path
        required: true
        schema:
          type: string
      - name: kind
        in: path
        required: true
        schema:
          type: string
      - name: name
        in: path
        required: true
        schema:
          type: string
    get:
      operationId: getCpu
      summary: Get the CPU usage of a workload in the last day, and what it uses when idle
      responses:
        '200':
          description: The request succeeded
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CpuDay'
        '401':
          $ref: '#/components/responses/Error'
        '404':
          $ref: '#/components/responses/Error'
        '503':
          $ref: '#/components/responses/Error'
  /workloads/{cluster}/{namespace}/{kind}/{name}/robots:
    parameters:
      - name: cluster
        in: path
        required: true
        schema:
          type: string
      - name: namespace
        in: path
        required: true
        schema:
          type: string
      - name: kind
        in: path
        required: true
        schema:
          type: string
      - name: name
        in: path
        required: true
        schema:
          type: string
    put:
      operationId: setRobot
      summary: Add a caller to the setting `robots`, so that its requests no longer wake the workload, or remove it again. This needs the permission to pause the workload
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                robot:
                  type: string
                  minLength: 1
                  pattern: ^[^\r\n]*$
                  description: The caller, given as an address, as a part of a user agent, or as a path together with a whole user agent
                'on':
                  type: boolean
              required:
                - robot
                - 'on'
              additionalProperties: false
      responses:
        '200':
          description: The request succeeded
          content:
            application/json:
              schema:
                type: object
                properties:
                  robots:
                    type: array
                    items:
                      type: string
                required:
                  - robots
        '400':
          $ref: '#/components/responses/Error'
        '401':
          $ref: '#/components/responses/Error'
        '403':
          $ref: '#/components/responses/Error'
        '404':
          $ref: '#/components/responses/Error'
        '409':
          $ref: '#/components/responses/Error'
        '413':
          $ref: '#/components/responses/Error'
        '429':
          $ref: '#/components/responses/Error'
        '503':
          $ref: '#/components/responses/Error'
  /workloads/{cluster}/{namespace}/{kind}/{name}/pods/{pod}/replace:
    parameters:
      - name: cluster
        in: path
        required: true
        schema:
          type: string
      - name: namespace
        in: path
        required: true
        schema:
          type: string
      - name: kind
        in: path
        required: true
        schema:
          type: string
      - name: name
        in: path
        required: true
        schema:
          type: string
      - name: pod
        in: path
        required: true
        schema:
          type: string
    post:
      operationId: replacePod
      summary: Evict a shrunk pod that cannot get its resource requests back, so that a new pod replaces it. The caller needs the permission to pause the workload
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties: {}
              additionalProperties: false
      responses:
        '200':
          description: The request succeeded
          content:
            application/json:
              schema:
                type: object
                properties:
                  message:
                    type: string
                required:
                  - message
        '400':
          $ref: '#/components/responses/Error'
        '401':
          $ref: '#/components/responses/Error'
        '403':
          $ref: '#/components/responses/Error'
        '404':
          $ref: '#/components/responses/Error'
        '409':
          $ref: '#/components/responses/Error'
        '413':
          $ref: '#/components/responses/Error'
        '429':
          $ref: '#/components/responses/Error'
        '503':
          $ref: '#/components/responses/Error'
  /workloads/{cluster}/{namespace}/{kind}/{name}/history:
    parameters:
      - name: cluster
        in: path
        required: true
        schema:
          type: string
      - name: namespace
        in: path
        required: true
        schema:
          type: string
      - name: kind
        in: path
        required: true
        schema:
          type: string
      - name: name
        in: path
        required: true
        schema:
          type: string
    get:
      operationId: getHistory
      summary: Get the events of a workload, newest first, and the periods that it spent asleep, in dry-run and in a GitOps conflict
      parameters:
        - name: days
          in: query
          schema:
            default: 7
            type: integer
            minimum: 1
            maximum: 365
        - name: limit
          in: query
          description: The largest number of events to return
          schema:
            default: 500
            type: integer
            minimum: 1
            maximum: 500
        - name: skip
          in: query
          description: How many of the newest events to skip
          schema:
            default: 0
            type: integer
            minimum: 0
            maximum: 1000000
      responses:
        '200':
          description: The request succeeded
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WorkloadHistory'
        '400':
          $ref: '#/components/responses/Error'
        '401':
          $ref: '#/components/responses/Error'
        '404':
          $ref: '#/components/responses/Error'
        '503':
          $ref: '#/components/responses/Error'
  /summary:
    parameters: []
    get:
      operationId: getSummary
      summary: Count the managed workloads that the caller may see, and list the values that the filters can take
      responses:
        '200':
          description: The request succeeded
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FleetSummary'
        '401':
          $ref: '#/components/responses/Error'
  /fixes:
    parameters: []
    get:
      operationId: listFixes
      summary: List the changes in Git that would let managed workloads stay asleep. It returns the fifty that would save the most
      responses:
        '200':
          description: The request succeeded
          content:
            application/json:
              schema:
                type: object
                properties:
                  fixes:
                    type: array
                    items:
                      $ref: '#/components/schemas/FixGroup'
                  currency:
                    type: string
                  clusters:
                    type: array
                    items:
                      $ref: '#/components/schemas/ClusterView'
                required:
                  - fixes
        '401':
          $ref: '#/components/responses/Error'
  /savings/report:
    parameters: []
    get:
      operationId: getSavingsReport
      summary: Report what pauses saved, what dry-run would have saved, and the savings lost to GitOps conflicts. Days and months are counted in the time zone `zone`
      parameters:
        - name: from
          in: query
          description: The start of the period, as a month, a day or an RFC 3339 time. The default is the start of the month in which the period ends
          schema:
            type: string
        - name: to
          in: query
          description: The end of the period, as a month, a day or an RFC 3339 time. A month or a day counts in full. The default is now
          schema:
            type: string
        - name: zone
          in: query
          description: The time zone in which days and months are counted. The default is UTC
          schema:
            type: string
        - name: by
          in: query
          description: How to group the rows. Use any of day, month, owner, cluster, namespace, workload, or label:KEY for a label of the Namespace. The default is workload
          schema:
            anyOf:
              - type: string
              - type: array
                items:
                  type: string
      responses:
        '200':
          description: The request succeeded
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SavingsReport'
        '400':
          $ref: '#/components/responses/Error'
        '401':
          $ref: '#/components/responses/Error'
        '503':
          $ref: '#/components/responses/Error'
  /savings/report.csv:
    parameters: []
    get:
      operationId: exportSavings
      summary: Export the rows of the savings report as CSV
      parameters:
        - name: from
          in: query
          description: The start of the period, as a month, a day or an RFC 3339 time. The default is the start of the month in which the period ends
          schema:
            type: string
        - name: to
          in: query
          description: The end of the period, as a month, a day or an RFC 3339 time. A month or a day counts in full. The default is now
          schema:
            type: string
        - name: zone
          in: query
          description: The time zone in which days and months are counted. The default is UTC
          schema:
            type: string
        - name: by
          in: query
          description: How to group the rows. Use any of day, month, owner, cluster, namespace, workload, or label:KEY for a label of the Namespace. The default is workload
          schema:
            anyOf:
              - type: string
              - type: array
                items:
                  type: string
      responses:
        '200':
          description: The request succeeded
          content:
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Error'
        '401':
          $ref: '#/components/responses/Error'
        '503':
          $ref: '#/components/responses/Error'
  /workloads/{cluster}/{namespace}/{kind}/{name}/suggested-dependencies:
    parameters:
      - name: cluster
        in: path
        required: true
        schema:
          type: string
      - name: namespace
        in: path
        required: true
        schema:
          type: string
      - name: kind
        in: path
        required: true
        schema:
          type: string
      - name: name
        in: path
        required: true
        schema:
          type: string
    get:
      operationId: suggestDependencies
      summary: List the dependencies of a workload and where Napwake found each, and the other workloads that its configuration names
      responses:
        '200':
          description: The request succeeded
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SuggestedDependencies'
        '401':
          $ref: '#/components/responses/Error'
        '404':
          $ref: '#/components/responses/Error'
        '503':
          $ref: '#/components/responses/Error'
  /clusters:
    parameters: []
    get:
      operationId: listClusters
      summary: Check whether each cluster is set up for Napwake. A check that does not pass says what to do
      responses:
        '200':
          description: The request succeeded
          content:
            application/json:
              schema:
                type: object
                properties:
                  clusters:
                    type: array
                    items:
                      $ref: '#/components/schemas/ClusterReadiness'
                required:
                  - clusters
        '401':
          $ref: '#/components/responses/Error'
  /tools:
    parameters: []
    get:
      operationId: listTools
      summary: List the GitOps tools that Napwake supports
      responses:
        '200':
          description: The request succeeded
          content:
            application/json:
              schema:
                type: object
                properties:
                  tools:
                    type: array
                    items:
                      type: object
                      properties:
                        id:
                          $ref: '#/components/schemas/GitOpsTool'
                        name:
                          type: string
                      required:
                        - id
                        - name
                required:
                  - tools
        '401':
          $ref: '#/components/responses/Error'
  /manual/{tool}:
    parameters:
      - name: tool
        in: path
        required: true
        schema:
          type: string
    get:
      operationId: getManualPage
      summary: Get the page of the manual about one GitOps tool
      responses:
        '200':
          description: The request succeeded
          content:
            application/json:
              schema:
                type: object
                properties:
                  markdown:
                    type: string
                required:
                  - markdown
        '401':
          $ref: '#/components/responses/Error'
        '404':
          $ref: '#/components/responses/Error'
  /policies:
    parameters: []
    get:
      operationId: listPolicies
      summary: List the SleepPolicies of all clusters, with the highest priority first, and say whether the caller may change them
      responses:
        '200':
          description: The request succeeded
          content:
            application/json:
              schema:
                type: object
                properties:
                  policies:
                    type: array
                    items:
                      $ref: '#/components/schemas/PolicyView'
                  write:
                    $ref: '#/components/schemas/Allowance'
                  clusters:
                    type: array
                    items:
                      $ref: '#/components/schemas/ClusterView'
                required:
                  - policies
                  - write
        '401':
          $ref: '#/components/responses/Error'
  /policies/{cluster}/{name}:
    parameters:
      - name: cluster
        in: path
        required: true
        schema:
          type: string
      - name: name
        in: path
        required: true
        schema:
          type: string
    put:
      operationId: savePolicy
      summary: Create or replace a policy. The status is 400 if a policy from Git already has that name
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                version:
                  type: string
                  description: The version of the policy that was edited, or empty for a new policy. The status is 409 if somebody has changed the policy since
                spec:
                  type: object
                  properties:
                    priority:
                      type: integer
                      minimum: -2147483648
                      maximum: 2147483647
                    optIn:
                      type: boolean
                      description: Also opt in the workloads that the policy selects
                    selector:
                      type: object
                      properties:
                        namespaces:
                          type: array
                          items:
                            type: string
                            minLength: 1
                        namespaceLabels:
                          type: object
                          propertyNames:
                            type: string
                          additionalProperties:
                            type: string
                        matchLabels:
                          type: object
                          propertyNames:
                            type: string
                          additionalProperties:
                            type: string
                        matchExpressions:
                          type: array
                          items:
                            type: object
                            properties:
                              key:
                                type: string
                              operator:
                                type: string
                                enum:
                                  - In
                                  - NotIn
                                  - Exists
                                  - DoesNotExist
                              values:
                                type: array
                                items:
                                  type: string
                            required:
                              - key
                              - operator
                            additionalProperties: false
                      additionalProperties: false
                    settings:
                      type: object
                      propertyNames:
                        type: string
                      additionalProperties:
                        type:
                          - string
                          - number
                          - boolean
                    freezeWindows:
                      maxItems: 100
                      type: array
                      items:
                        type: object
                        properties:
                          from:
                            type: string
                          until:
                            type: string
                          hours:
                            type: string
                          reason:
                            type: string
                        additionalProperties: false
                  additionalProperties: false
              required:
                - spec
              additionalProperties: false
      responses:
        '200':
          description: The request succeeded
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PolicyView'
        '400':
          $ref: '#/components/responses/Error'
        '401':
          $ref: '#/components/responses/Error'
        '403':
          $ref: '#/components/responses/Error'
        '404':
          $ref: '#/components/responses/Error'
        '409':
          $ref: '#/components/responses/Error'
        '413':
          $ref: '#/components/responses/Error'
    delete:
      operationId: deletePolicy
      summary: Delete a policy that was created in the portal
      parameters:
        - name: version
          in: query
          schema:
            type: string
      responses:
        '204':
          description: The request succeeded, and there is nothing to return
        '400':
          $ref: '#/components/responses/Error'
        '401':
          $ref: '#/components/responses/Error'
        '403':
          $ref: '#/components/responses/Error'
        '404':
          $ref: '#/components/responses/Error'
        '409':
          $ref: '#/components/responses/Error'
  /policies/{cluster}/{name}/preview:
    parameters:
      - name: cluster
        in: path
        required: true
        schema:
          type: string
      - name: name
        in: path
        required: true
        schema:
          type: string
    post:
      operationId: previewPolicy
      summary: Show which workloads a policy would match and what it would change, without saving it
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                version:
                  type: string
                  description: The version of the policy that was edited, or empty for a new policy. The status is 409 if somebody has changed the policy since
                spec:
                  type: object
                  properties:
                    priority:
                      type: integer
                      minimum: -2147483648
                      maximum: 2147483647
                    optIn:
                      type: boolean
                      description: Also opt in the workloads that the policy selects
                    selector:
                      type: object
                      properties:
                        namespaces:
                          type: array
                          items:
                            type: string
                            minLength: 1
                        namespaceLabels:
                          type: object
                          propertyNames:
                            type: string
                          additionalProperties:
                            type: string
                        matchLabels:
                          type: object
                          propertyNames:
                            type: string
                          additionalProperties:
                            type: string
                        matchExpressions:
                          type: array
                          items:
                            type: object
                            properties:
                              key:
                                type: string
                              operator:
                                type: string
                                enum:
                                  - In
                                  - NotIn
                                  - Exists
                                  - DoesNotExist
                              values:
                                type: array
                                items:
                                  type: string
                            required:
                              - key
                              - operator
                            additionalProperties: false
                      additionalProperties: false
                    settings:
                      type: object
                      propertyNames:
                        type: string
                      additionalProperties:
                        type:
                          - string
                          - number
                          - boolean
                    freezeWindows:
                      maxItems: 100
                      type: array
                      items:
                        type: object
                        properties:
                          from:
                            type: string
                          until:
                            type: string
                          hours:
                            type: string
                          reason:
                            type: string
                        additionalProperties: false
                  additionalProperties: false
              required:
                - spec
              additionalProperties: false
      responses:
        '200':
          description: The request succeeded
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PolicyPreview'
        '400':
          $ref: '#/components/responses/Error'
        '401':
          $ref: '#/components/responses/Error'
        '403':
          $ref: '#/components/responses/Error'
        '404':
          $ref: '#/components/responses/Error'
        '409':
          $ref: '#/components/responses/Error'
        '413':
          $ref: '#/components/responses/Error'
  /emergency-stop:
    parameters: []
    get:
      operationId: getEmergencyStop
      summary: Say whether the emergency stop (Wake everything) is on, and who turned it on
      responses:
        '200':
          description: The request succeeded
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EmergencyStopView'
        '401':
          $ref: '#/components/responses/Error'
    put:
      operationId: setEmergencyStop
      summary: Turn the emergency stop on, which wakes everything and stops all pausing, or turn it off again
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                'on':
                  type: boolean
              required:
                - 'on'
              additionalProperties: false
      responses:
        '200':
          description: The request succeeded
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EmergencyStopView'
        '400':
          $ref: '#/components/responses/Error'
        '401':
          $ref: '#/components/responses/Error'
        '403':
          $ref: '#/components/responses/Error'
        '409':
          $ref: '#/components/responses/Error'
        '413':
          $ref: '#/components/responses/Error'
  /workloads/{cluster}/{namespace}/{kind}/{name}/pull-requests:
    parameters:
      - name: cluster
        in: path
        required: true
        schema:
          type: string
      - name: namespace
        in: path
        required: true
        schema:
          type: string
      - name: kind
        in: path
        required: true
        schema:
          type: string
      - name: name
        in: path
        required: true
        schema:
          type: string
    get:
      operationId: listWorkloadPullRequests
      summary: List the pull requests that were opened from the portal for a workload. It returns the latest one for each change
      responses:
        '200':
          description: The request succeeded
          content:
            application/json:
              schema:
                type: object
                properties:
                  pullRequests:
                    type: array
                    items:
                      $ref: '#/components/schemas/PullRequest'
                  propose:
                    $ref: '#/components/schemas/Allowance'
                required:
                  - pullRequests
        '400':
          $ref: '#/components/responses/Error'
        '401':
          $ref: '#/components/responses/Error'
        '403':
          $ref: '#/components/responses/Error'
        '404':
          $ref: '#/components/responses/Error'
        '503':
          $ref: '#/components/responses/Error'
  /workloads/{cluster}/{namespace}/{kind}/{name}/changes/{change}:
    parameters:
      - name: cluster
        in: path
        required: true
        schema:
          type: string
      - name: namespace
        in: path
        required: true
        schema:
          type: string
      - name: kind
        in: path
        required: true
        schema:
          type: string
      - name: name
        in: path
        required: true
        schema:
          type: string
      - name: change
        in: path
        required: true
        schema:
          type: string
    get:
      operationId: previewWorkloadChange
      summary: Preview the edits that a change would make to a workload's repository. The change is the id of a fix, end-dry-run or opt-in-namespace
      parameters:
        - name: mayReachOthers
          in: query
          schema:
            type: string
      responses:
        '200':
          description: The request succeeded
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangePreview'
        '400':
          $ref: '#/components/responses/Error'
        '401':
          $ref: '#/components/responses/Error'
        '403':
          $ref: '#/components/responses/Error'
        '404':
          $ref: '#/components/responses/Error'
        '429':
          $ref: '#/components/responses/Error'
        '503':
          $ref: '#/components/responses/Error'
    post:
      operationId: openWorkloadPullRequest
      summary: Open a pull request with the edits that were previewed. If one is already open, it returns that one
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                digest:
                  type: string
                mayReachOthers:
                  type: boolean
              required:
                - digest
              additionalProperties: false
      responses:
        '200':
          description: The request succeeded
          content:
            application/json:
              schema:
                type: object
                properties:
                  isNew:
                    type: boolean
                    description: Whether this call opened the pull request. Only the answer to such a call has it.
                  change:
                    type: string
                    description: 'The change that it makes: the id of a fix, `end-dry-run`, `opt-in-namespace` or `onboard`.'
                  url:
                    type: string
                  time:
                    $ref: '#/components/schemas/IsoTime'
                  state:
                    type: string
                    enum:
                      - open
                      - merged
                      - in-place
                      - reverted
                      - closed
                      - unknown
                    description: With `merged`, Napwake has not yet seen the change in the cluster, and with `in-place` it has. With `reverted`, it was merged and then undone in Git. Only lists have this field.
                  problem:
                    type: string
                    description: Why Napwake cannot tell the state of the pull request.
                required:
                  - change
                  - isNew
                  - time
                  - url
        '400':
          $ref: '#/components/responses/Error'
        '401':
          $ref: '#/components/responses/Error'
        '403':
          $ref: '#/components/responses/Error'
        '404':
          $ref: '#/components/responses/Error'
        '409':
          $ref: '#/components/responses/Error'
        '413':
          $ref: '#/components/responses/Error'
        '429':
          $ref: '#/components/responses/Error'
        '503':
          $ref: '#/components/responses/Error'
  /fixes/repositories:
    parameters: []
    get:
      operationId: listRepositories
      summary: List the repositories in which managed workloads need fixes, and say whether the caller may open one pull request for all fixes in each
      responses:
        '200':
          description: The request succeeded
          content:
            application/json:
              schema:
                type: object
                properties:
                  repositories:
                    type: array
                    items:
                      $ref: '#/components/schemas/RepositoryToFix'
                  propose:
                    $ref: '#/components/schemas/Allowance'
                required:
                  - repositories
                  - propose
        '401':
          $ref: '#/components/responses/Error'
  /fixes/changes:
    parameters: []
    get:
      operationId: previewRepositoryFixes
      summary: Preview the edits that all fixes would make to one repository
      parameters:
        - name: mayReachOthers
          in: query
          schema:
            type: string
        - name: repository
          in: query
          schema:
            type: string
            maxLength: 500
        - name: revision
          in: query
          schema:
            type: string
            maxLength: 255
      responses:
        '200':
          description: The request succeeded
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangePreview'
        '400':
          $ref: '#/components/responses/Error'
        '401':
          $ref: '#/components/responses/Error'
        '403':
          $ref: '#/components/responses/Error'
        '404':
          $ref: '#/components/responses/Error'
        '429':
          $ref: '#/components/responses/Error'
        '503':
          $ref: '#/components/responses/Error'
    post:
      operationId: openRepositoryPullRequest
      summary: Open one pull request with all the fixes that were previewed. If one is already open, it returns that one
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                digest:
                  type: string
                mayReachOthers:
                  type: boolean
                repository:
                  type: string
                  maxLength: 500
                revision:
                  type: string
                  maxLength: 255
              required:
                - digest
                - repository
              additionalProperties: false
      responses:
        '200':
          description: The request succeeded
          content:
            application/json:
              schema:
                type: object
                properties:
                  isNew:
                    type: boolean
                    description: Whether this call opened the pull request. Only the answer to such a call has it.
                  change:
                    type: string
                    description: 'The change that it makes: the id of a fix, `end-dry-run`, `opt-in-namespace` or `onboard`.'
                  url:
                    type: string
                  time:
                    $ref: '#/components/schemas/IsoTime'
                  state:
                    type: string
                    enum:
                      - open
                      - merged
                      - in-place
                      - reverted
                      - closed
                      - unknown
                    description: With `merged`, Napwake has not yet seen the change in the cluster, and with `in-place` it has. With `reverted`, it was merged and then undone in Git. Only lists have this field.
                  problem:
                    type: string
                    description: Why Napwake cannot tell the state of the pull request.
                required:
                  - change
                  - isNew
                  - time
                  - url
        '400':
          $ref: '#/components/responses/Error'
        '401':
          $ref: '#/components/responses/Error'
        '403':
          $ref: '#/components/responses/Error'
        '404':
          $ref: '#/components/responses/Error'
        '409':
          $ref: '#/components/responses/Error'
        '413':
          $ref: '#/components/responses/Error'
        '429':
          $ref: '#/components/responses/Error'
        '503':
          $ref: '#/components/responses/Error'
  /workloads/{cluster}/{namespace}/{kind}/{name}/dropped-count:
    parameters:
      - name: cluster
        in: path
        required: true
        schema:
          type: string
      - name: namespace
        in: path
        required: true
        schema:
          type: string
      - name: kind
        in: path
        required: true
        schema:
          type: string
      - name: name
        in: path
        required: true
        schema:
          type: string
    post:
      operationId: answerDrop
      summary: Scale a workload back up after a deploy took it down to one replica, or accept the one replica
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                restore:
                  type: boolean
              required:
                - restore
              additionalProperties: false
      responses:
        '200':
          description: The request succeeded
          content:
            application/json:
              schema:
                type: object
                properties:
                  replicas:
                    $ref: '#/components/schemas/Integer'
                required:
                  - replicas
        '400':
          $ref: '#/components/responses/Error'
        '401':
          $ref: '#/components/responses/Error'
        '403':
          $ref: '#/components/responses/Error'
        '404':
          $ref: '#/components/responses/Error'
        '409':
          $ref: '#/components/responses/Error'
        '413':
          $ref: '#/components/responses/Error'
        '429':
          $ref: '#/components/responses/Error'
        '503':
          $ref: '#/components/responses/Error'
  /entities/{kind}/{namespace}/{name}/pull-requests:
    parameters:
      - name: kind
        in: path
        required: true
        schema:
          type: string
      - name: namespace
        in: path
        required: true
        schema:
          type: string
      - name: name
        in: path
        required: true
        schema:
          type: string
    get:
      operationId: listEntityPullRequests
      summary: Get the latest pull request that was opened from the portal to opt an entity in
      responses:
        '200':
          description: The request succeeded
          content:
            application/json:
              schema:
                type: object
                properties:
                  pullRequests:
                    type: array
                    items:
                      $ref: '#/components/schemas/PullRequest'
                  propose:
                    $ref: '#/components/schemas/Allowance'
                required:
                  - pullRequests
        '400':
          $ref: '#/components/responses/Error'
        '401':
          $ref: '#/components/responses/Error'
        '403':
          $ref: '#/components/responses/Error'
        '404':
          $ref: '#/components/responses/Error'
        '503':
          $ref: '#/components/responses/Error'
  /entities/{kind}/{namespace}/{name}/changes/{change}:
    parameters:
      - name: kind
        in: path
        required: true
        schema:
          type: string
      - name: namespace
        in: path
        required: true
        schema:
          type: string
      - name: name
        in: path
        required: true
        schema:
          type: string
      - name: change
        in: path
        required: true
        schema:
          type: string
    get:
      operationId: previewEntityChange
      summary: Preview the edits that would opt an entity in. The name of that change is onboard
      responses:
        '200':
          description: The request succeeded
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangePreview'
        '400':
          $ref: '#/components/responses/Error'
        '401':
          $ref: '#/components/responses/Error'
        '403':
          $ref: '#/components/responses/Error'
        '404':
          $ref: '#/components/responses/Error'
        '429':
          $ref: '#/components/responses/Error'
        '503':
          $ref: '#/components/responses/Error'
    post:
      operationId: openEntityPullRequest
      summary: Open a pull request with the edits that were previewed. If one is already open, it returns that one
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                digest:
                  type: string
                mayReachOthers:
                  type: boolean
              required:
                - digest
              additionalProperties: false
      responses:
        '200':
          description: The request succeeded
          content:
            application/json:
              schema:
                type: object
                properties:
                  isNew:
                    type: boolean
                    description: Whether this call opened the pull request. Only the answer to such a call has it.
                  change:
                    type: string
                    description: 'The change that it makes: the id of a fix, `end-dry-run`, `opt-in-namespace` or `onboard`.'
                  url:
                    type: string
                  time:
                    $ref: '#/components/schemas/IsoTime'
                  state:
                    type: string
                    enum:
                      - open
                      - merged
                      - in-place
                      - reverted
                      - closed
                      - unknown
                    description: With `merged`, Napwake has not yet seen the change in the cluster, and with `in-place` it has. With `reverted`, it was merged and then undone in Git. Only lists have this field.
                  problem:
                    type: string
                    description: Why Napwake cannot tell the state of the pull request.
                required:
                  - change
                  - isNew
                  - time
                  - url
        '400':
          $ref: '#/components/responses/Error'
        '401':
          $ref: '#/components/responses/Error'
        '403':
          $ref: '#/components/responses/Error'
        '404':
          $ref: '#/components/responses/Error'
        '409':
          $ref: '#/components/responses/Error'
        '413':
          $ref: '#/components/responses/Error'
        '429':
          $ref: '#/components/responses/Error'
        '503':
          $ref: '#/components/responses/Error'
components:
  securitySchemes:
    backstage:
      type: http
      scheme: bearer
      description: A Backstage user or service token
  responses:
    Error:
      description: An error, in the format that Backstage uses
      content:
        application/json:
          schema:
            type: object
            required:
              - error
              - response
            properties:
              error:
                type: object
                required:
                  - name
                  - message
              request:
                type: object
              response:
                type: object
                required:
                  - statusCode
  schemas:
    EntityView:
      type: object
      properties:
        entityRef:
          type: string
        onboarding:
          type: object
          properties:
            managed:
              type: boolean
              description: Whether the entity itself has opted in. A label can opt a workload in without that.
            selector:
              type: string
            namespaces:
              type: array
              items:
                type: string
            cluster:
              type: string
            file:
              type: string
            problems:
              type: array
              items:
                type: string
              description: The annotations of the entity that Napwake cannot read.
          required:
            - managed
            - problems
        workloads:
          type: array
          items:
            $ref: '#/components/schemas/WorkloadView'
        labelledOnPodsOnly:
          type: array
          items:
            $ref: '#/components/schemas/WorkloadId'
          description: The workloads that have the entity's label only on their pod template, which does not count.
        clusters:
          type: array
          items:
            $ref: '#/components/schemas/ClusterView'
        permissions:
          type: object
          properties:
            pause:
              $ref: '#/components/schemas/Allowance'
            wake:
              $ref: '#/components/schemas/Allowance'
          required:
            - pause
            - wake
          description: What the caller may do.
        caller:
          type: object
          properties:
            name:
              type: string
            longestKeepAwakeSeconds:
              type: number
          required:
            - name
          description: The caller's name, as `keptAwake` gives it, and for how long they may keep a workload awake.
        currency:
          type: string
      required:
        - entityRef
        - onboarding
        - workloads
        - labelledOnPodsOnly
        - clusters
        - permissions
    WorkloadView:
      type: object
      properties:
        cluster:
          type: string
        namespace:
          type: string
        kind:
          $ref: '#/components/schemas/WorkloadKind'
        name:
          type: string
        replicas:
          $ref: '#/components/schemas/Integer'
        readyReplicas:
          $ref: '#/components/schemas/Integer'
        way:
          type: string
          description: How the current pause works, or else how the next one will. It is `scale`, `shrink`, or `switch` for a resource that one field turns on and off.
        floor:
          $ref: '#/components/schemas/Integer'
          description: How many replicas keep running while it is asleep. It is absent if none do.
        frees:
          type: object
          properties:
            cpu:
              type: number
            memory:
              type: number
          required:
            - cpu
            - memory
          description: The resource requests that the current pause frees, or else that the next one would, in cores and bytes. It is absent if there are none.
        shrinkUntilFixed:
          type: object
          properties:
            'on':
              type: boolean
            offered:
              type: boolean
          required:
            - 'on'
            - offered
          description: 'Whether `sleep-mode: auto` was turned on in the portal, and whether it can be.'
        droppedFrom:
          $ref: '#/components/schemas/Integer'
          description: How many replicas it had before a deploy without a replica count took it down to one.
        lastKnownReplicas:
          $ref: '#/components/schemas/Integer'
          description: How many replicas it last ran with, if something other than Napwake has scaled it to zero.
        stuckPods:
          type: array
          items:
            type: object
            properties:
              name:
                type: string
              problem:
                type: string
            required:
              - name
          description: The shrunk pods that cannot get their resource requests back, each with the reason that Kubernetes gives.
        parts:
          type: array
          items:
            type: object
            properties:
              kind:
                type: string
              name:
                type: string
            required:
              - kind
              - name
          description: The workloads and pods that an operator runs for this resource.
        isRunning:
          type: boolean
          description: Whether it is running, with more replicas than it has while asleep.
        state:
          $ref: '#/components/schemas/SleepState'
        phase:
          $ref: '#/components/schemas/Phase'
          description: The phase of its ManagedWorkload, if it has one.
        message:
          type: string
          description: Its current state and what happens next, in a sentence.
        asOf:
          $ref: '#/components/schemas/IsoTime'
          description: This is set while its cluster does not answer. All other fields are then as they were at this time.
        perHour:
          $ref: '#/components/schemas/Amount'
          description: The resources that it reserves in one hour awake. Only lists and the answer for an entity have this field.
        keptAwake:
          type: array
          items:
            $ref: '#/components/schemas/KeepAwake'
          description: The current requests to keep it awake, with the longest first.
        asleepUntil:
          type: object
          properties:
            until:
              $ref: '#/components/schemas/IsoTime'
            by:
              type: string
          required:
            - until
          description: The time at which it will be woken, if somebody gave one when they paused it.
        managed:
          type: boolean
        writable:
          type: boolean
          description: Whether `napwake.writes` covers its cluster and namespace.
        labelToAdd:
          type: object
          properties:
            key:
              type: string
            value:
              type: string
          required:
            - key
            - value
          description: The label that would tie it to the entity. It is set when the entity's selector matches the workload, but the entity may not manage it.
        isPreview:
          type: boolean
          description: Whether its namespace is a preview environment, according to `napwake.previews`.
        signals:
          type: array
          items:
            $ref: '#/components/schemas/Sight'
          description: The signals that Napwake read to tell whether it was in use.
        entities:
          type: array
          items:
            type: string
        owners:
          type: array
          items:
            type: string
        pause:
          type: object
          properties:
            previousReplicas:
              $ref: '#/components/schemas/Integer'
            pausedAt:
              $ref: '#/components/schemas/IsoTime'
            reason:
              type: string
            requestedBy:
              type: string
            scaledObject:
              type: string
              description: The KEDA ScaledObject that Napwake has paused, to keep the workload at zero.
            despiteUse:
              type: boolean
              description: Whether somebody paused it while a signal that can wake it showed use.
            until:
              $ref: '#/components/schemas/IsoTime'
            freed:
              type: object
              properties:
                cpu:
                  type: number
                memory:
                  type: number
                since:
                  $ref: '#/components/schemas/IsoTime'
              required:
                - cpu
                - memory
                - since
          required:
            - previousReplicas
        nextPause:
          type: object
          properties:
            time:
              $ref: '#/components/schemas/IsoTime'
            reason:
              type: string
          required:
            - time
            - reason
        lastScaledUp:
          type: object
          properties:
            time:
              $ref: '#/components/schemas/IsoTime'
            replicas:
              $ref: '#/components/schemas/Integer'
            fieldManager:
              type: string
          required:
            - time
            - replicas
            - fieldManager
        lastWake:
          type: object
          properties:
            time:
              $ref: '#/components/schemas/IsoTime'
            replicas:
              $ref: '#/components/schemas/Integer'
            reason:
              $ref: '#/components/schemas/WakeReason'
            requestedBy:
              type: string
            service:
              type: string
              description: The Service at which the doorman received the request that woke it.
            visitor:
              $ref: '#/components/schemas/Visitor'
            waitedSeconds:
              type: number
          required:
            - time
            - replicas
            - reason
        dryRun:
          type: object
          properties:
            pauses:
              $ref: '#/components/schemas/Integer'
            hours:
              type: number
            pausesInUse:
              $ref: '#/components/schemas/Integer'
              description: During how many of those pauses somebody used the workload.
          required:
            - pauses
            - hours
          description: The pauses that Napwake would have made so far, without dry-run.
        awakePeriods:
          type: array
          items:
            type: object
            properties:
              start:
                $ref: '#/components/schemas/IsoTime'
              end:
                $ref: '#/components/schemas/IsoTime'
            required:
              - start
              - end
          description: The periods of its awake hours, from a day ago to seven days ahead.
        daysOff:
          type: array
          items:
            type: object
            properties:
              date:
                type: string
              name:
                type: string
            required:
              - date
          description: Its days off from yesterday to seven days ahead. A public holiday comes with its name.
        forecast:
          $ref: '#/components/schemas/ForecastView'
        conditions:
          type: array
          items:
            $ref: '#/components/schemas/Condition'
        facts:
          type: object
          properties:
            message:
              $ref: '#/components/schemas/Fact'
            conditions:
              type: object
              additionalProperties:
                $ref: '#/components/schemas/Fact'
          required:
            - message
            - conditions
          description: The codes and values behind `message`, and behind each condition by its type.
        settings:
          type: array
          items:
            $ref: '#/components/schemas/Setting'
        gitops:
          $ref: '#/components/schemas/Assessment'
        fieldOwners:
          type: array
          items:
            $ref: '#/components/schemas/FieldOwner'
        actions:
          type: object
          properties:
            pause:
              $ref: '#/components/schemas/Allowance'
            wake:
              $ref: '#/components/schemas/Allowance'
          required:
            - pause
            - wake
          description: Whether the workload can be paused and woken, regardless of the caller's permissions.
      required:
        - actions
        - cluster
        - conditions
        - entities
        - facts
        - fieldOwners
        - gitops
        - isRunning
        - kind
        - managed
        - message
        - name
        - namespace
        - owners
        - readyReplicas
        - replicas
        - settings
        - state
        - way
        - writable
    WorkloadKind:
      type: string
      description: '`Deployment`, `StatefulSet`, `Rollout`, `CronJob`, `DaemonSet`, or a kind that a WorkloadKind defines.'
    Integer:
      type: integer
    SleepState:
      type: string
      enum:
        - awake
        - idle
        - falling-asleep
        - asleep
        - waking
        - failed
        - stopped
      description: With `failed`, it has its replicas but no pod becomes ready. With `stopped`, something other than Napwake has scaled it to zero.
    Phase:
      type: string
      enum:
        - Running
        - Idle
        - Pausing
        - Paused
        - Resuming
    IsoTime:
      type: string
      format: date-time
    Amount:
      type: object
      properties:
        hours:
          type: number
        cpuHours:
          type: number
        memoryGibHours:
          type: number
        resourceHours:
          type: object
          additionalProperties:
            type: number
          description: The hours of GPUs and other extended resources, by the name of the resource.
        cost:
          type: number
        unpricedClusters:
          type: array
          items:
            type: string
          description: The clusters whose prices cannot be read just now. `cost` leaves them out, and is absent if no cluster remains.
      required:
        - hours
        - cpuHours
        - memoryGibHours
      description: Resource requests multiplied by time. It has a `cost` only if app-config gives prices.
    KeepAwake:
      type: object
      properties:
        by:
          type: string
        until:
          $ref: '#/components/schemas/IsoTime'
      required:
        - until
      description: One person's request to keep a workload awake until a given time.
    Sight:
      type: object
      properties:
        name:
          type: string
        blind:
          type: string
          description: Why this signal cannot measure the workload.
      required:
        - name
      description: A signal that Napwake reads to tell whether a workload is in use.
    WakeReason:
      type: string
      enum:
        - request
        - let-go
        - restore
        - hours
        - deploy
        - activity
        - dependent
        - settings
        - forecast
        - pause-ended
        - maintenance
        - sync
        - freeze
    Visitor:
      type: object
      properties:
        address:
          type: string
        forwardedFor:
          type: string
          description: The address of the client, as reported by the proxy at `address`.
        agent:
          type: string
        path:
          type: string
      required:
        - address
      description: The caller whose request the doorman received. For HTTP it has the user agent, and the path without its query.
    ForecastView:
      type: object
      properties:
        isLearning:
          type: boolean
          description: Whether Napwake is still learning. Until `learnedAt`, it uses the default of `idle-after`.
        learnedAt:
          $ref: '#/components/schemas/IsoTime'
        isSample:
          type: boolean
          description: Whether its history was made up for a demonstration.
        week:
          type: array
          items:
            type: number
          description: How many visits Napwake expects in each of the week's 336 half hours, starting on Monday at 00:00 UTC.
        expected:
          type: array
          items:
            type: object
            properties:
              start:
                $ref: '#/components/schemas/IsoTime'
              end:
                $ref: '#/components/schemas/IsoTime'
            required:
              - start
              - end
          description: The periods of the coming week in which Napwake plans to keep it awake for expected use.
        nextWake:
          $ref: '#/components/schemas/IsoTime'
        lastWeek:
          type: object
          properties:
            auto:
              type: object
              properties:
                hoursAsleep:
                  $ref: '#/components/schemas/Integer'
                coldStarts:
                  $ref: '#/components/schemas/Integer'
              required:
                - hoursAsleep
                - coldStarts
            fixed:
              type: object
              properties:
                hoursAsleep:
                  $ref: '#/components/schemas/Integer'
                coldStarts:
                  $ref: '#/components/schemas/Integer'
              required:
                - hoursAsleep
                - coldStarts
          required:
            - auto
            - fixed
          description: How it would have slept in the last seven days, replayed from the half hours in which it was used.
      required:
        - isLearning
        - learnedAt
        - week
        - expected
      description: 'What Napwake has learned about a workload with `idle-after: auto`.'
    Condition:
      type: object
      properties:
        type:
          type: string
        status:
          type: string
          enum:
            - 'True'
            - 'False'
        reason:
          type: string
        message:
          type: string
        lastTransitionTime:
          $ref: '#/components/schemas/IsoTime'
      required:
        - type
        - status
        - reason
        - message
        - lastTransitionTime
    Fact:
      type: object
      properties:
        code:
          type: string
        values:
          type: object
          additionalProperties: {}
      required:
        - code
        - values
      description: A reason, given as a code and its values. A value may be another fact. Later releases may add codes and values.
    Setting:
      type: object
      properties:
        name:
          type: string
        value:
          type: string
        source:
          $ref: '#/components/schemas/SettingSource'
      required:
        - name
        - value
        - source
    SettingSource:
      type: object
      properties:
        kind:
          type: string
          enum:
            - ManagedWorkload
            - workload
            - entity
            - Namespace
            - SleepPolicy
            - app-config
            - default
        name:
          type: string
        file:
          type: string
          description: If the source is an entity, the file that defines that entity.
      required:
        - kind
      description: Where a setting comes from.
    Assessment:
      type: object
      properties:
        tool:
          anyOf:
            - $ref: '#/components/schemas/GitOpsTool'
            - type: 'null'
        toolName:
          type: string
          description: The name of the GitOps tool. If no known tool deploys the workload, it is the field manager that may undo a pause, if there is one.
        isPassive:
          type: boolean
          description: Whether the tool acts only when somebody runs an upgrade. Its changes never count as a conflict.
        shrinks:
          type: boolean
          description: Whether the workload sleeps by shrinking, which no GitOps tool notices. The fixes are then those that would let it scale down.
        verdict:
          $ref: '#/components/schemas/Verdict'
        missing:
          type: array
          items:
            $ref: '#/components/schemas/FixStep'
        reason:
          type: string
        fact:
          $ref: '#/components/schemas/Fact'
        fixes:
          type: array
          items:
            $ref: '#/components/schemas/Fix'
        checklist:
          type: array
          items:
            type: object
            properties:
              step:
                $ref: '#/components/schemas/FixStep'
              done:
                type: boolean
              text:
                type: string
              action:
                type: string
            required:
              - step
              - done
              - text
              - action
          description: The steps that stop the tool from waking the workload. `action` says what to do, and `text` describes the step once it is done.
        deployedBy:
          $ref: '#/components/schemas/DeployedBy'
        namespaceOptIn:
          type: object
          properties:
            where:
              type: string
            yaml:
              type: string
          required:
            - where
            - yaml
          description: How to opt in the whole namespace, in the way that suits this tool.
        advice:
          type: object
          properties:
            message:
              type: string
            where:
              type: string
            yaml:
              type: string
          required:
            - message
            - where
            - yaml
          description: A recommended change that avoids other trouble. The verdict does not depend on it.
        tugOfWar:
          type: object
          properties:
            autoscaler:
              type: string
            message:
              type: string
          required:
            - autoscaler
            - message
          description: This is set if an autoscaler and the GitOps tool keep overwriting each other's replica count, with or without Napwake.
      required:
        - tool
        - verdict
        - missing
        - reason
        - fact
        - fixes
        - checklist
        - namespaceOptIn
      description: Whether a workload will stay asleep once it is paused, and what to change if it will not.
    GitOpsTool:
      type: string
      description: The id of a GitOps tool. Later releases and backend modules may add more.
    Verdict:
      type: string
      enum:
        - holds
        - reverts
        - reverts-on-sync
        - unknown
    FixStep:
      type: string
      description: The id of a step to take in Git, such as `omit-replicas`. Each tool may add its own.
    Fix:
      type: object
      properties:
        id:
          type: string
          description: The id of this fix, such as `argocd-application`.
        title:
          type: string
        where:
          type: string
        yaml:
          type: string
        sideEffects:
          type: array
          items:
            type: string
        command:
          type: string
          description: A command that makes the change in the cluster. It is given only where that is safe to try.
        forAll:
          type: string
          description: The name of a fix that covers all of the tool's apps. Napwake makes such a fix only when somebody asks for it.
        removesField:
          type: boolean
          description: Whether the fix removes the field from what Git deploys.
      required:
        - id
        - title
        - where
        - yaml
        - sideEffects
      description: One way to stop a GitOps tool from waking a paused workload.
    DeployedBy:
      type: object
      properties:
        kind:
          type: string
        cluster:
          type: string
        namespace:
          type: string
        name:
          type: string
        syncStatus:
          type: string
        health:
          type: string
      required:
        - kind
        - cluster
        - namespace
        - name
      description: The GitOps tool's object that deploys a workload, such as an Argo CD Application.
    FieldOwner:
      type: object
      properties:
        field:
          type: string
          enum:
            - replicas
            - images
            - resources
            - sidecars
            - annotations
        manager:
          type: string
        description:
          type: string
          description: What this field manager is, in plain words, if Napwake knows it.
        items:
          type: array
          items:
            type: string
          description: The names of the containers, or the keys of the annotations, that it owns.
      required:
        - field
        - manager
        - items
      description: The fields of one group that one field manager owns.
    Allowance:
      anyOf:
        - type: object
          properties:
            allowed:
              type: boolean
              const: true
          required:
            - allowed
        - type: object
          properties:
            allowed:
              type: boolean
              const: false
            reason:
              type: string
            fact:
              $ref: '#/components/schemas/Fact'
          required:
            - allowed
            - reason
    WorkloadId:
      type: object
      properties:
        cluster:
          type: string
        namespace:
          type: string
        kind:
          $ref: '#/components/schemas/WorkloadKind'
        name:
          type: string
      required:
        - cluster
        - namespace
        - kind
        - name
    ClusterView:
      type: object
      properties:
        name:
          type: string
        state:
          type: string
          enum:
            - ready
            - connecting
            - unreachable
            - forbidden
            - unsupported
        message:
          type: string
          description: Why the cluster is not ready, or why Napwake cannot pause anything in it.
        warnings:
          type: array
          items:
            type: string
          description: The problems in this cluster that do not stop Napwake's other work.
        namespaces:
          type: array
          items:
            type: string
          description: The namespaces that Napwake reads. It is absent if Napwake reads all of them.
        crdInstalled:
          type: boolean
        lastHeardAt:
          $ref: '#/components/schemas/IsoTime'
          description: When the cluster last answered. It is set only while the cluster is not ready.
        note:
          type: string
          description: A note that the platform team has written in app-config.
        signalsReadAt:
          $ref: '#/components/schemas/IsoTime'
          description: When this replica of the backend last read the signals of use. Only the leader reads them.
      required:
        - name
        - state
    EntityOutcomes:
      type: object
      properties:
        outcomes:
          type: array
          items:
            $ref: '#/components/schemas/Outcome'
        clusters:
          type: array
          items:
            $ref: '#/components/schemas/ClusterView'
          description: The state of each cluster. A cluster that is not ready may have workloads that are missing from the outcomes.
        unanswered:
          type: array
          items:
            type: string
          description: After a wake with `wait`, the clusters that did not answer. If there are any, the status is 504.
      required:
        - outcomes
        - clusters
    Outcome:
      type: object
      properties:
        cluster:
          type: string
        namespace:
          type: string
        kind:
          $ref: '#/components/schemas/WorkloadKind'
        name:
          type: string
        outcome:
          type: string
          enum:
            - paused
            - woken
            - unchanged
            - refused
            - pending
          description: With `pending`, Napwake has the request but has not carried it out yet. `message` says what it is waiting for.
        message:
          type: string
        fact:
          $ref: '#/components/schemas/Fact'
        warning:
          type: string
        ready:
          type: boolean
          description: After a wake with `wait`, whether its pods became ready in time.
        time:
          $ref: '#/components/schemas/IsoTime'
          description: When the controller answered. It is absent if the request never reached the controller.
        plan:
          $ref: '#/components/schemas/Plan'
          description: The details of a request with `dryRun`, for which the other fields say what would happen. It is absent for a workload that does not exist.
      required:
        - cluster
        - kind
        - message
        - name
        - namespace
        - outcome
    Plan:
      type: object
      properties:
        state:
          $ref: '#/components/schemas/SleepState'
          description: The current state of the workload.
        message:
          type: string
        fact:
          $ref: '#/components/schemas/Fact'
        way:
          type: string
        floor:
          $ref: '#/components/schemas/Integer'
        frees:
          type: object
          properties:
            cpu:
              type: number
            memory:
              type: number
          required:
            - cpu
            - memory
          description: The resource requests that a pause would free, in cores and bytes. It is absent if there are none.
        undone:
          type: object
          properties:
            toolName:
              type: string
            time:
              $ref: '#/components/schemas/IsoTime'
          required:
            - toolName
            - time
          description: When a GitOps tool last undid a pause, if that conflict is not resolved.
        isAsked:
          type: boolean
          description: Whether an earlier request of the same kind is still waiting for an answer.
        others:
          type: array
          items:
            $ref: '#/components/schemas/WorkloadId'
          description: For a pause, the workloads that need this one and would have to sleep too. For a wake, the workloads that wake with it.
        losses:
          type: array
          items:
            type: object
            properties:
              message:
                type: string
              fact:
                $ref: '#/components/schemas/Fact'
            required:
              - message
              - fact
          description: What a pause would destroy. If there is anything, the pause needs `force`.
        keptAwake:
          type: array
          items:
            $ref: '#/components/schemas/KeepAwake'
          description: The requests to keep it awake that a pause would end.
      required:
        - state
        - message
        - fact
        - way
        - isAsked
        - others
    EnvironmentState:
      type: string
      enum:
        - awake
        - partly-asleep
        - falling-asleep
        - asleep
        - waking
        - failed
        - stopped
    EnvironmentList:
      type: object
      properties:
        environments:
          type: array
          items:
            $ref: '#/components/schemas/EnvironmentView'
        clusters:
          type: array
          items:
            $ref: '#/components/schemas/ClusterView'
          description: The state of each cluster. A cluster that is not ready may have more environments.
        enable:
          $ref: '#/components/schemas/Allowance'
          description: Whether the caller may end dry-run.
        currency:
          type: string
      required:
        - environments
        - clusters
        - enable
    EnvironmentView:
      type: object
      properties:
        cluster:
          type: string
        namespace:
          type: string
        owners:
          type: array
          items:
            type: string
        state:
          anyOf:
            - $ref: '#/components/schemas/EnvironmentState'
            - type: string
              const: unknown
        mode:
          type: string
          enum:
            - live
            - dry-run
            - partly-dry-run
        workloads:
          $ref: '#/components/schemas/Integer'
        perHour:
          $ref: '#/components/schemas/Amount'
          description: The resources that its workloads reserve in one hour awake.
        lastWeek:
          type: object
          properties:
            hoursWatched:
              type: number
            percentAsleep:
              $ref: '#/components/schemas/Integer'
            percentInDryRun:
              $ref: '#/components/schemas/Integer'
              description: The share of the time that it would have slept without dry-run.
            timesMetAsleep:
              $ref: '#/components/schemas/Integer'
              description: How often somebody would have found it asleep, without dry-run.
          required:
            - hoursWatched
            - percentAsleep
            - percentInDryRun
            - timesMetAsleep
          description: How it slept in the last seven days, with each workload weighted by its resource requests. It is absent until Napwake has watched it.
        obstacles:
          type: array
          items:
            type: object
            properties:
              cause:
                $ref: '#/components/schemas/ObstacleCause'
              count:
                $ref: '#/components/schemas/Integer'
              perHour:
                $ref: '#/components/schemas/Amount'
              workloads:
                type: array
                items:
                  $ref: '#/components/schemas/WorkloadId'
            required:
              - cause
              - count
              - perHour
              - workloads
          description: What keeps its workloads awake, with the most expensive cause first. Each cause names up to twenty workloads.
        isReady:
          type: boolean
          description: Whether it is ready to end dry-run, which takes a day in dry-run with nothing that keeps it awake.
        goesLiveAt:
          $ref: '#/components/schemas/IsoTime'
          description: When its dry-run will end.
        abandoned:
          type: object
          properties:
            since:
              $ref: '#/components/schemas/IsoTime'
            leftovers:
              type: object
              properties:
                volumes:
                  $ref: '#/components/schemas/Integer'
                volumeGib:
                  type: number
                loadBalancers:
                  $ref: '#/components/schemas/Integer'
                costPerHour:
                  type: number
              required:
                - volumes
                - volumeGib
                - loadBalancers
              description: The volumes and load balancers that it still has. It is absent if Napwake may not list them.
          required:
            - since
          description: This is set if nobody has used it for so long that its awake hours no longer wake it.
      required:
        - cluster
        - isReady
        - mode
        - namespace
        - obstacles
        - owners
        - perHour
        - state
        - workloads
      description: One namespace in one cluster. The figures cover the managed workloads in it that the caller may see.
    ObstacleCause:
      type: string
      enum:
        - git
        - no-cpu-request
        - data
        - always-busy
        - held-awake
        - other
    EnvironmentDetails:
      type: object
      properties:
        workloads:
          type: array
          items:
            $ref: '#/components/schemas/WorkloadView'
        clusters:
          type: array
          items:
            $ref: '#/components/schemas/ClusterView'
        permissions:
          type: object
          properties:
            pause:
              $ref: '#/components/schemas/Allowance'
            wake:
              $ref: '#/components/schemas/Allowance'
          required:
            - pause
            - wake
          description: What the caller may do.
        caller:
          type: object
          properties:
            name:
              type: string
            longestKeepAwakeSeconds:
              type: number
          required:
            - name
          description: The caller's name, as `keptAwake` gives it, and for how long they may keep a workload awake.
        currency:
          type: string
        environment:
          $ref: '#/components/schemas/EnvironmentView'
        enable:
          $ref: '#/components/schemas/Allowance'
      required:
        - clusters
        - enable
        - environment
        - permissions
        - workloads
    EnableOutcome:
      type: object
      properties:
        cluster:
          type: string
        namespace:
          type: string
        kind:
          $ref: '#/components/schemas/WorkloadKind'
        name:
          type: string
        outcome:
          type: string
          enum:
            - enabled
            - scheduled
            - cancelled
            - unchanged
            - refused
        message:
          type: string
      required:
        - cluster
        - kind
        - message
        - name
        - namespace
        - outcome
    WorkloadPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/WorkloadView'
        total:
          $ref: '#/components/schemas/Integer'
        nextCursor:
          type: string
        totals:
          type: object
          properties:
            failed:
              $ref: '#/components/schemas/Integer'
              description: How many of the `awake` workloads have their replicas, but no pod that becomes ready.
            perHour:
              $ref: '#/components/schemas/Amount'
            asleep:
              $ref: '#/components/schemas/Integer'
            awake:
              $ref: '#/components/schemas/Integer'
            stopped:
              $ref: '#/components/schemas/Integer'
            unknown:
              $ref: '#/components/schemas/Integer'
            inConflict:
              $ref: '#/components/schemas/Integer'
          required:
            - asleep
            - awake
            - inConflict
            - perHour
            - stopped
            - unknown
          description: The totals for all workloads that match. The four states add up to `total`, and `unknown` counts those in a cluster that does not answer.
        currency:
          type: string
        clusters:
          type: array
          items:
            $ref: '#/components/schemas/ClusterView'
          description: The state of each cluster. A cluster that is not ready may have more workloads.
      required:
        - items
        - total
    CpuDay:
      type: object
      properties:
        rule:
          anyOf:
            - $ref: '#/components/schemas/IdleVerdict'
            - type: string
              const: set
          description: With `set`, somebody has chosen a threshold. With `learned`, Napwake goes by the idle usage that it has learned. Otherwise the default percentage of the CPU request decides.
        idleLevel:
          type: number
        riseAbove:
          type: number
          description: Two minutes above this many cores count as use.
        burstAbove:
          type: number
          description: One reading above this many cores counts as use. It is absent while Napwake cannot tell use from CPU.
        steps:
          type: array
          items:
            type: object
            properties:
              start:
                $ref: '#/components/schemas/IsoTime'
              end:
                $ref: '#/components/schemas/IsoTime'
              cores:
                type: number
              isUse:
                type: boolean
            required:
              - start
              - end
              - cores
              - isUse
      required:
        - rule
        - steps
      description: A workload's CPU usage in the last day, and what Napwake counts as use. Each amount is the cores that its busiest pod used.
    IdleVerdict:
      type: string
      enum:
        - learning
        - noisy
        - steady-load
        - learned
      description: It is `learned` if Napwake goes by the learned idle usage. Any other value says why a fixed threshold decides.
    WorkloadHistory:
      type: object
      properties:
        events:
          type: array
          items:
            type: object
            properties:
              time:
                $ref: '#/components/schemas/IsoTime'
              type:
                type: string
                enum:
                  - Normal
                  - Warning
              reason:
                type: string
              message:
                type: string
            required:
              - time
              - type
              - reason
              - message
          description: The events, with the newest first.
        facts:
          type: array
          items:
            $ref: '#/components/schemas/Fact'
          description: The code and the values of each event, in the same order.
        hasOlder:
          type: boolean
          description: Whether there are older events than these.
        spans:
          type: array
          items:
            type: object
            properties:
              type:
                $ref: '#/components/schemas/SpanType'
              start:
                $ref: '#/components/schemas/IsoTime'
              end:
                $ref: '#/components/schemas/IsoTime'
              isOpen:
                type: boolean
              isSample:
                type: boolean
            required:
              - type
              - start
              - end
              - isOpen
      required:
        - events
        - facts
        - spans
    SpanType:
      type: string
      enum:
        - asleep
        - dry-run
        - conflict
    FleetSummary:
      type: object
      properties:
        managed:
          $ref: '#/components/schemas/Integer'
        asleep:
          $ref: '#/components/schemas/Integer'
        awake:
          $ref: '#/components/schemas/Integer'
        failed:
          $ref: '#/components/schemas/Integer'
          description: How many of the `awake` workloads have their replicas, but no pod that becomes ready.
        inConflict:
          $ref: '#/components/schemas/Integer'
        owners:
          type: array
          items:
            type: string
          description: The owners of the workloads, with the caller and their groups first.
        systems:
          type: array
          items:
            type: string
        clusters:
          type: array
          items:
            type: string
      required:
        - managed
        - asleep
        - awake
        - inConflict
        - owners
        - systems
        - clusters
      description: The numbers of managed workloads that the caller may see, and the values that the filters can take.
    FixGroup:
      type: object
      properties:
        tool:
          $ref: '#/components/schemas/GitOpsTool'
        toolName:
          type: string
        fix:
          $ref: '#/components/schemas/Fix'
        count:
          $ref: '#/components/schemas/Integer'
        inConflict:
          $ref: '#/components/schemas/Integer'
        perHour:
          $ref: '#/components/schemas/Amount'
          description: What all of these workloads together would free in one hour asleep.
        workloads:
          type: array
          items:
            $ref: '#/components/schemas/WorkloadId'
          description: The first twenty.
          maxItems: 20
      required:
        - tool
        - toolName
        - fix
        - count
        - inConflict
        - perHour
        - workloads
      description: A fix, and the workloads that it lets stay asleep.
    SavingsReport:
      type: object
      properties:
        currency:
          type: string
        total:
          $ref: '#/components/schemas/Amounts'
        nodesGone:
          type: array
          items:
            type: object
            properties:
              cluster:
                type: string
              nodeHours:
                type: number
              hoursCounted:
                type: number
              cost:
                type: number
                description: What those nodes would have cost, if their sizes and prices are known.
            required:
              - cluster
              - nodeHours
              - hoursCounted
          description: The nodes that were removed after workloads on them fell asleep, for each cluster whose nodes Napwake counts. Only admins get this field.
        hasSamples:
          type: boolean
          description: Whether the figures include history that was made up for a demonstration.
        from:
          $ref: '#/components/schemas/IsoTime'
        to:
          $ref: '#/components/schemas/IsoTime'
        rows:
          type: array
          items:
            $ref: '#/components/schemas/SavingsRow'
          description: All rows, sorted by time and then with the largest first.
        rates:
          type: object
          properties:
            cpuHour:
              type: object
              properties:
                least:
                  type: number
                most:
                  type: number
              required:
                - least
                - most
            memoryGibHour:
              type: object
              properties:
                least:
                  type: number
                most:
                  type: number
              required:
                - least
                - most
          required:
            - cpuHour
            - memoryGibHour
          description: The lowest and the highest hourly price among the workloads that are counted.
        clusters:
          type: array
          items:
            $ref: '#/components/schemas/ClusterView'
          description: The state of each cluster. One that does not answer is counted up to its `lastHeardAt`.
      required:
        - from
        - rows
        - to
        - total
    Amounts:
      type: object
      properties:
        freed:
          $ref: '#/components/schemas/Amount'
        dryRun:
          $ref: '#/components/schemas/Amount'
          description: What pauses would have freed, without dry-run.
        conflicts:
          $ref: '#/components/schemas/Amount'
          description: What ran unused because a GitOps tool undid a pause.
        share:
          type: object
          properties:
            wouldHaveReserved:
              $ref: '#/components/schemas/Amount'
              description: What the workloads would have reserved if none had slept.
            reserved:
              $ref: '#/components/schemas/Amount'
            percent:
              type: number
              description: The share that was saved, by cost. Without prices, it is by CPU cores.
          required:
            - wouldHaveReserved
            - reserved
            - percent
          description: The savings as a share of everything reserved, for the time in which Napwake recorded that. It is absent if Napwake recorded nothing.
      required:
        - freed
        - dryRun
        - conflicts
    SavingsRow:
      type: object
      properties:
        freed:
          $ref: '#/components/schemas/Amount'
        dryRun:
          $ref: '#/components/schemas/Amount'
          description: What pauses would have freed, without dry-run.
        conflicts:
          $ref: '#/components/schemas/Amount'
          description: What ran unused because a GitOps tool undid a pause.
        share:
          type: object
          properties:
            wouldHaveReserved:
              $ref: '#/components/schemas/Amount'
              description: What the workloads would have reserved if none had slept.
            reserved:
              $ref: '#/components/schemas/Amount'
            percent:
              type: number
              description: The share that was saved, by cost. Without prices, it is by CPU cores.
          required:
            - wouldHaveReserved
            - reserved
            - percent
          description: The savings as a share of everything reserved, for the time in which Napwake recorded that. It is absent if Napwake recorded nothing.
        day:
          type: string
        month:
          type: string
        owner:
          type: string
        cluster:
          type: string
        namespace:
          type: string
        kind:
          type: string
        name:
          type: string
        labels:
          type: object
          additionalProperties:
            type: string
          description: The labels of its Namespace. A label that the Namespace lacks has an empty value.
      required:
        - conflicts
        - dryRun
        - freed
      description: One row of the report. It has the fields that the report is grouped by.
    SuggestedDependencies:
      type: object
      properties:
        dependencies:
          type: array
          items:
            type: object
            properties:
              workload:
                $ref: '#/components/schemas/WorkloadId'
              origin:
                $ref: '#/components/schemas/Origin'
            required:
              - workload
              - origin
          description: The workloads that wake with it, each with where Napwake found it.
        suggestions:
          type: array
          items:
            type: object
            properties:
              workload:
                $ref: '#/components/schemas/WorkloadId'
              service:
                type: string
              where:
                type: string
            required:
              - workload
              - service
              - where
          description: The workloads that its configuration names but that do not wake with it, for example because `infer-dependencies` is off.
        yaml:
          type: string
          description: The annotation that would make the suggestions into dependencies.
        unread:
          type: array
          items:
            type: string
          description: The ConfigMaps that Napwake is not allowed to read.
      required:
        - suggestions
        - unread
      description: The workloads that a workload needs, and the others that its configuration names.
    Origin:
      anyOf:
        - type: object
          properties:
            from:
              type: string
              enum:
                - catalog
                - depends-on
                - together
                - remembered
          required:
            - from
        - type: object
          properties:
            from:
              type: string
              const: configuration
            service:
              type: string
            where:
              type: string
          required:
            - from
            - service
            - where
      description: Why one workload needs another.
    ClusterReadiness:
      type: object
      properties:
        name:
          type: string
        state:
          type: string
          enum:
            - ready
            - connecting
            - unreachable
            - forbidden
            - unsupported
        message:
          type: string
          description: Why the cluster is not ready, or why Napwake cannot pause anything in it.
        warnings:
          type: array
          items:
            type: string
          description: The problems in this cluster that do not stop Napwake's other work.
        namespaces:
          type: array
          items:
            type: string
          description: The namespaces that Napwake reads. It is absent if Napwake reads all of them.
        crdInstalled:
          type: boolean
        lastHeardAt:
          $ref: '#/components/schemas/IsoTime'
          description: When the cluster last answered. It is set only while the cluster is not ready.
        note:
          type: string
          description: A note that the platform team has written in app-config.
        signalsReadAt:
          $ref: '#/components/schemas/IsoTime'
          description: When this replica of the backend last read the signals of use. Only the leader reads them.
        checks:
          type: array
          items:
            $ref: '#/components/schemas/ReadinessCheck'
      required:
        - checks
        - name
        - state
    ReadinessCheck:
      type: object
      properties:
        id:
          type: string
        status:
          type: string
          enum:
            - ok
            - warning
            - failed
        message:
          type: string
        remedy:
          type: string
        remedyParts:
          type: object
          properties:
            advice:
              type: string
            yaml:
              type: string
          required:
            - advice
            - yaml
          description: If the remedy ends in YAML, its text and its YAML apart.
      required:
        - id
        - status
        - message
    PolicyView:
      type: object
      properties:
        cluster:
          type: string
        name:
          type: string
        source:
          type: string
          enum:
            - portal
            - git
          description: Where the policy comes from. A policy from Git cannot be changed through this API.
        inForce:
          type: boolean
          description: Whether the cluster accepts policies from that source.
        spec:
          $ref: '#/components/schemas/PolicySpec'
        version:
          type: string
          description: Send this with a save or a delete, so that it cannot overwrite a later edit.
        savedBy:
          type: string
        matches:
          $ref: '#/components/schemas/Integer'
          description: How many managed workloads the policy selects.
        problems:
          type: array
          items:
            type: string
      required:
        - cluster
        - name
        - source
        - inForce
        - spec
        - matches
        - problems
    PolicySpec:
      type: object
      properties:
        priority:
          $ref: '#/components/schemas/Integer'
        optIn:
          type: boolean
          description: Whether the policy opts in the workloads that it selects. It never overrides an opt-out or a protection.
        selector:
          type: object
          properties:
            namespaces:
              type: array
              items:
                type: string
              description: Namespace names, or patterns such as `preview-*`.
            namespaceLabels:
              type: object
              additionalProperties:
                type: string
            matchLabels:
              type: object
              additionalProperties:
                type: string
            matchExpressions:
              type: array
              items:
                type: object
                properties:
                  key:
                    type: string
                  operator:
                    type: string
                    enum:
                      - In
                      - NotIn
                      - Exists
                      - DoesNotExist
                  values:
                    type: array
                    items:
                      type: string
                required:
                  - key
                  - operator
        settings:
          type: object
          additionalProperties:
            type:
              - string
              - number
              - boolean
        freezeWindows:
          type: array
          items:
            type: object
            properties:
              from:
                type: string
              until:
                type: string
              hours:
                type: string
              reason:
                type: string
          description: The periods in which nothing is paused. Each has `from` and `until`, or weekly `hours`.
      description: The `spec` of a SleepPolicy.
    PolicyPreview:
      type: object
      properties:
        wakes:
          type: array
          items:
            type: object
            properties:
              reason:
                type: string
              cluster:
                type: string
              namespace:
                type: string
              kind:
                $ref: '#/components/schemas/WorkloadKind'
              name:
                type: string
            required:
              - cluster
              - kind
              - name
              - namespace
              - reason
          description: The sleeping workloads that a save would wake.
        sleeps:
          type: array
          items:
            $ref: '#/components/schemas/WorkloadId'
          description: The running workloads that a save would pause.
        unseen:
          $ref: '#/components/schemas/Integer'
          description: How many more workloads would wake or sleep, which the caller may not see.
        optsIn:
          $ref: '#/components/schemas/Integer'
          description: How many workloads Napwake would start managing, and how many it would stop managing.
        letsGo:
          $ref: '#/components/schemas/Integer'
        matches:
          $ref: '#/components/schemas/Integer'
        wins:
          $ref: '#/components/schemas/Integer'
          description: For how many of the matching workloads this policy would have the highest priority.
        workloads:
          type: array
          items:
            type: object
            properties:
              winner:
                type: string
              cluster:
                type: string
              namespace:
                type: string
              kind:
                $ref: '#/components/schemas/WorkloadKind'
              name:
                type: string
            required:
              - cluster
              - kind
              - name
              - namespace
              - winner
          description: The first fifty matching workloads, each with the policy whose settings would apply.
        matchesAll:
          type: boolean
          description: Whether its selector matches every workload.
        pastFreezes:
          type: array
          items:
            $ref: '#/components/schemas/Integer'
          description: The positions of the freeze windows that are already over, counted from 1.
        changes:
          type: array
          items:
            $ref: '#/components/schemas/PolicyChange'
          description: What a save would change, grouped by workloads that change in the same way. It has the twenty largest groups.
        changed:
          $ref: '#/components/schemas/Integer'
          description: How many workloads would change in all.
      required:
        - matches
        - wins
        - workloads
    PolicyChange:
      type: object
      properties:
        count:
          $ref: '#/components/schemas/Integer'
        workloads:
          type: array
          items:
            $ref: '#/components/schemas/WorkloadId'
          description: The first twenty of the workloads.
        settings:
          type: array
          items:
            type: object
            properties:
              name:
                type: string
              before:
                type: string
              after:
                type: string
              takenFrom:
                type: string
            required:
              - name
              - before
              - after
          description: The settings that would change. `takenFrom` names the policy that sets one now, if no policy would set it afterwards.
        before:
          $ref: '#/components/schemas/PolicyWeek'
        after:
          $ref: '#/components/schemas/PolicyWeek'
      required:
        - count
        - workloads
        - settings
        - before
        - after
    PolicyWeek:
      type: object
      properties:
        awake:
          type: array
          items:
            type: object
            properties:
              start:
                $ref: '#/components/schemas/IsoTime'
              end:
                $ref: '#/components/schemas/IsoTime'
            required:
              - start
              - end
        frozen:
          type: array
          items:
            type: object
            properties:
              start:
                $ref: '#/components/schemas/IsoTime'
              end:
                $ref: '#/components/schemas/IsoTime'
            required:
              - start
              - end
      required:
        - awake
        - frozen
      description: The hours of a policy, from a day ago to seven days ahead.
    EmergencyStopView:
      type: object
      properties:
        'on':
          type: boolean
        by:
          type: string
        clusters:
          type: array
          items:
            $ref: '#/components/schemas/ClusterStop'
      required:
        - 'on'
        - clusters
    ClusterStop:
      type: object
      properties:
        name:
          type: string
        state:
          type: string
          enum:
            - 'off'
            - waking
            - awake
            - read-only
            - unknown
          description: With `awake`, nothing that Napwake paused is still asleep. With `unknown`, Napwake cannot read the cluster, and applies the stop as soon as it can.
        asleep:
          $ref: '#/components/schemas/Integer'
          description: How many of its workloads are still paused by Napwake.
        message:
          type: string
      required:
        - name
        - state
      description: What the emergency stop has done so far in one cluster.
    PullRequest:
      type: object
      properties:
        change:
          type: string
          description: 'The change that it makes: the id of a fix, `end-dry-run`, `opt-in-namespace` or `onboard`.'
        url:
          type: string
        time:
          $ref: '#/components/schemas/IsoTime'
        state:
          type: string
          enum:
            - open
            - merged
            - in-place
            - reverted
            - closed
            - unknown
          description: With `merged`, Napwake has not yet seen the change in the cluster, and with `in-place` it has. With `reverted`, it was merged and then undone in Git. Only lists have this field.
        problem:
          type: string
          description: Why Napwake cannot tell the state of the pull request.
        isNew:
          type: boolean
          description: Whether this call opened the pull request. Only the answer to such a call has it.
      required:
        - change
        - url
        - time
    ChangePreview:
      anyOf:
        - type: object
          properties:
            outcome:
              type: string
              const: edits
            repository:
              type: string
            title:
              type: string
            diff:
              type: string
              description: The edits, in the format that `git apply` reads.
            digest:
              type: string
              description: Send this back when you open the pull request, so that it has exactly these edits.
            notes:
              type: array
              items:
                type: string
            warning:
              type: string
              description: A warning that deploying the change takes a workload down to one replica. Show it before anything else.
            proof:
              $ref: '#/components/schemas/Proof'
              description: For a fix, the comparison of the rendered manifests before and after.
            skipped:
              type: array
              items:
                type: object
                properties:
                  workload:
                    type: string
                  why:
                    type: string
                required:
                  - workload
                  - why
              description: When a whole repository is fixed, the workloads that the edits leave out.
            open:
              $ref: '#/components/schemas/Allowance'
              description: Whether Backstage's credentials can open a pull request in this repository.
            url:
              type: string
              description: The address of the pull request, if one is already open.
          required:
            - outcome
            - repository
            - title
            - diff
            - digest
            - notes
            - open
        - type: object
          properties:
            outcome:
              type: string
              const: unchanged
            repository:
              type: string
          required:
            - outcome
            - repository
        - type: object
          properties:
            outcome:
              type: string
              const: refused
            repository:
              type: string
            reason:
              anyOf:
                - $ref: '#/components/schemas/RefusalReason'
                - type: string
                  const: unreachable
            why:
              type: string
            candidates:
              type: array
              items:
                type: string
            snippet:
              type: string
            mayReachOthers:
              type: boolean
              description: Napwake cannot tell whether the edit affects another environment. To make it anyway, ask again with `mayReachOthers`.
          required:
            - outcome
            - reason
            - why
            - candidates
      description: What a change would do to a repository. `repository` has the form `host/owner/name`.
    Proof:
      type: object
      properties:
        summary:
          type: string
          description: 'The result in words, such as "In staging: replicas no longer set. Nothing changes in production".'
        environments:
          type: array
          items:
            type: object
            properties:
              name:
                type: string
              changes:
                type: array
                items:
                  type: string
            required:
              - name
              - changes
          description: What changes in each environment. One that lists no changes stays as it is.
        unchecked:
          type: array
          items:
            type: string
          description: What Napwake could not check, and why.
      required:
        - summary
        - environments
        - unchecked
      description: A comparison of what the repository deploys before and after a fix.
    RefusalReason:
      type: string
      enum:
        - not-found
        - ambiguous
        - shared
        - templated
        - encrypted
        - unreadable
      description: Why a change cannot be made in a repository.
    RepositoryToFix:
      type: object
      properties:
        repository:
          type: string
          description: The repository, in the form `host/owner/name`.
        revision:
          type: string
          description: The branch. It is absent for the default branch.
        count:
          $ref: '#/components/schemas/Integer'
        pullRequest:
          $ref: '#/components/schemas/PullRequest'
          description: The latest pull request that was opened for all of these fixes.
      required:
        - repository
        - count
      description: A branch of a repository in which some workloads need fixes.
