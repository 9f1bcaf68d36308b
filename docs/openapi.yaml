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
      summary: The entity's workloads in all clusters, and the state of each cluster
      responses:
        '200':
          description: The answer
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
      summary: Pause all of the entity's workloads, or a System's. With 202 one is still pending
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
                  description: Only in this cluster
                namespace:
                  type: string
                  minLength: 1
                  description: Only in this namespace
                dryRun:
                  type: boolean
                  description: Change nothing, and answer with what would come of it
                until:
                  type: string
                  description: When it wakes again, as an RFC 3339 time within 365 days
                for:
                  type: string
                  description: Or after how long, such as 2d
                force:
                  type: boolean
                  description: Pause although that destroys something. Without it, such a pause is refused, and says what would be lost
              additionalProperties: false
      responses:
        '200':
          description: The answer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntityOutcomes'
        '202':
          description: The answer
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
          description: The answer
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
      summary: Wake all of the entity's workloads, or a System's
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
                  description: Only in this cluster
                namespace:
                  type: string
                  minLength: 1
                  description: Only in this namespace
                dryRun:
                  type: boolean
                  description: Change nothing, and answer with what would come of it
                for:
                  type: string
                  description: How long it stays awake, such as 2h. At most 30 days
                wait:
                  type: string
                  description: How long to wait for its pods, at most 15m. If any is not ready by then, the status is 504
              additionalProperties: false
      responses:
        '200':
          description: The answer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntityOutcomes'
        '202':
          description: The answer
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
          description: The answer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntityOutcomes'
  /entities:
    parameters: []
    get:
      operationId: listEntityStates
      summary: Whether each entity with managed workloads is awake, by its ref
      responses:
        '200':
          description: The answer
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
      summary: Each namespace with managed workloads that the caller may see
      responses:
        '200':
          description: The answer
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
      summary: One namespace in one cluster, with its workloads
      responses:
        '200':
          description: The answer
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
      summary: Pause all of its managed workloads. With 202 one is still pending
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
                  description: Only in this cluster
                namespace:
                  type: string
                  minLength: 1
                  description: Only in this namespace
                dryRun:
                  type: boolean
                  description: Change nothing, and answer with what would come of it
                until:
                  type: string
                  description: When it wakes again, as an RFC 3339 time within 365 days
                for:
                  type: string
                  description: Or after how long, such as 2d
                force:
                  type: boolean
                  description: Pause although that destroys something. Without it, such a pause is refused, and says what would be lost
              additionalProperties: false
      responses:
        '200':
          description: The answer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntityOutcomes'
        '202':
          description: The answer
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
          description: The answer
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
      summary: Wake all of its managed workloads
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
                  description: Only in this cluster
                namespace:
                  type: string
                  minLength: 1
                  description: Only in this namespace
                dryRun:
                  type: boolean
                  description: Change nothing, and answer with what would come of it
                for:
                  type: string
                  description: How long it stays awake, such as 2h. At most 30 days
                wait:
                  type: string
                  description: How long to wait for its pods, at most 15m. If any is not ready by then, the status is 504
              additionalProperties: false
      responses:
        '200':
          description: The answer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntityOutcomes'
        '202':
          description: The answer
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
          description: The answer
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
      summary: End its dry-run, now or at a time, and tell its owners. It is for admins
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                dryRun:
                  type: boolean
                  description: Change nothing, and answer with what would come of it
                at:
                  type: string
                  description: 'When its dry-run ends, as an RFC 3339 time. Default: now'
                cancel:
                  type: boolean
                  description: Take back an earlier call, whether or not its time has come
              additionalProperties: false
      responses:
        '200':
          description: The answer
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
      summary: The workloads that the caller may see. A filter takes several values, with commas, in any letter case
      parameters:
        - name: search
          in: query
          description: A part of the name, or a glob
          schema:
            type: string
            maxLength: 253
        - name: cluster
          in: query
          description: Names or globs
          schema:
            anyOf:
              - type: string
              - type: array
                items:
                  type: string
        - name: namespace
          in: query
          description: Names or globs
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
          description: Names or globs
          schema:
            anyOf:
              - type: string
              - type: array
                items:
                  type: string
        - name: owner
          in: query
          description: An entity ref, a group name, or mine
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
          description: A tool, or none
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
          description: A filter other than search, owner and system
          schema:
            default: cluster
            type: string
        - name: order
          in: query
          description: asc or desc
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
          description: The last page's nextCursor
          schema:
            type: string
      responses:
        '200':
          description: The answer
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
      summary: Every workload that matches, whatever the limit and cursor
      parameters:
        - name: search
          in: query
          description: A part of the name, or a glob
          schema:
            type: string
            maxLength: 253
        - name: cluster
          in: query
          description: Names or globs
          schema:
            anyOf:
              - type: string
              - type: array
                items:
                  type: string
        - name: namespace
          in: query
          description: Names or globs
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
          description: Names or globs
          schema:
            anyOf:
              - type: string
              - type: array
                items:
                  type: string
        - name: owner
          in: query
          description: An entity ref, a group name, or mine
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
          description: A tool, or none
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
          description: A filter other than search, owner and system
          schema:
            default: cluster
            type: string
        - name: order
          in: query
          description: asc or desc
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
          description: The last page's nextCursor
          schema:
            type: string
      responses:
        '200':
          description: The answer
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
      summary: Pause several. One that is unknown or not allowed gets a refusal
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
                  description: Change nothing, and answer with what would come of it
                until:
                  type: string
                  description: When it wakes again, as an RFC 3339 time within 365 days
                for:
                  type: string
                  description: Or after how long, such as 2d
                force:
                  type: boolean
                  description: Pause although that destroys something. Without it, such a pause is refused, and says what would be lost
              required:
                - workloads
              additionalProperties: false
      responses:
        '200':
          description: The answer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntityOutcomes'
        '202':
          description: The answer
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
          description: The answer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntityOutcomes'
  /workloads/wake:
    parameters: []
    post:
      operationId: wakeWorkloads
      summary: Wake several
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
                  description: Change nothing, and answer with what would come of it
                for:
                  type: string
                  description: How long it stays awake, such as 2h. At most 30 days
                wait:
                  type: string
                  description: How long to wait for its pods, at most 15m. If any is not ready by then, the status is 504
              required:
                - workloads
              additionalProperties: false
      responses:
        '200':
          description: The answer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntityOutcomes'
        '202':
          description: The answer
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
          description: The answer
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
      summary: One workload. Its kind is spelt as kubectl takes it
      responses:
        '200':
          description: The answer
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
      summary: Pause one workload. A refusal is 409. With 202 the controller has not answered within ten seconds, and the request stands
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                dryRun:
                  type: boolean
                  description: Change nothing, and answer with what would come of it
                until:
                  type: string
                  description: When it wakes again, as an RFC 3339 time within 365 days
                for:
                  type: string
                  description: Or after how long, such as 2d
                force:
                  type: boolean
                  description: Pause although that destroys something. Without it, such a pause is refused, and says what would be lost
              additionalProperties: false
      responses:
        '200':
          description: The answer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Outcome'
        '202':
          description: The answer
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
          description: The answer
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
      summary: Wake one workload. A refusal is 409
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                dryRun:
                  type: boolean
                  description: Change nothing, and answer with what would come of it
                for:
                  type: string
                  description: How long it stays awake, such as 2h. At most 30 days
                wait:
                  type: string
                  description: How long to wait for its pods, at most 15m. If any is not ready by then, the status is 504
              additionalProperties: false
      responses:
        '200':
          description: The answer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Outcome'
        '202':
          description: The answer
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
          description: The answer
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
      summary: Shorten or end your own keep-awake, or with the right to pause everybody's. It answers with those that still stand
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                for:
                  type: string
                  description: How long it still stays awake. Without it, it ends now
              additionalProperties: false
      responses:
        '200':
          description: The answer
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
      summary: 'Turn `sleep-mode: auto` on for one workload, or off again. It needs the right to pause'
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
          description: The answer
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
      summary: Its CPU in the last day, against its idle level
      responses:
        '200':
          description: The answer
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
      summary: Add a caller to the setting `robots`, so that it no longer wakes the workload, or take it out. It needs the right to pause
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
                  description: An address, a part of a user agent, or a path and a whole user agent
                'on':
                  type: boolean
              required:
                - robot
                - 'on'
              additionalProperties: false
      responses:
        '200':
          description: The answer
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
      summary: Evict a pod that cannot grow back, so that one of full size takes its place. It needs the right to pause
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
          description: The answer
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
      summary: Its events, the newest first, and the spans of time asleep, in dry-run and in conflict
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
          description: Of events
          schema:
            default: 500
            type: integer
            minimum: 1
            maximum: 500
        - name: skip
          in: query
          description: How many of the newest events to leave out
          schema:
            default: 0
            type: integer
            minimum: 0
            maximum: 1000000
      responses:
        '200':
          description: The answer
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
      summary: Counts of the managed workloads that the caller may see, and values to filter by
      responses:
        '200':
          description: The answer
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
      summary: 'Managed workloads, grouped by the one change that fixes them: the fifty that would free the most'
      responses:
        '200':
          description: The answer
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
      summary: What was freed, what dry-run would free, and what conflicts cost, for any range and grouped as asked. Days and months are those of `zone`
      parameters:
        - name: from
          in: query
          description: 'A month, a day or an RFC 3339 time. Default: the start of to''s month'
          schema:
            type: string
        - name: to
          in: query
          description: 'The same. A month or a day is included. Default: now'
          schema:
            type: string
        - name: zone
          in: query
          description: 'The time zone of days and months. Default: UTC'
          schema:
            type: string
        - name: by
          in: query
          description: 'Any of: day, month, owner, cluster, namespace, workload, or label:KEY for a label of the Namespace. Default: workload'
          schema:
            anyOf:
              - type: string
              - type: array
                items:
                  type: string
      responses:
        '200':
          description: The answer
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
      summary: Its rows
      parameters:
        - name: from
          in: query
          description: 'A month, a day or an RFC 3339 time. Default: the start of to''s month'
          schema:
            type: string
        - name: to
          in: query
          description: 'The same. A month or a day is included. Default: now'
          schema:
            type: string
        - name: zone
          in: query
          description: 'The time zone of days and months. Default: UTC'
          schema:
            type: string
        - name: by
          in: query
          description: 'Any of: day, month, owner, cluster, namespace, workload, or label:KEY for a label of the Namespace. Default: workload'
          schema:
            anyOf:
              - type: string
              - type: array
                items:
                  type: string
      responses:
        '200':
          description: The answer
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
      summary: Its dependencies, each with where it came from, and those that its configuration suggests and that do not count
      responses:
        '200':
          description: The answer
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
      summary: Each cluster's readiness checks, with a remedy for each that is not ok
      responses:
        '200':
          description: The answer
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
      summary: The GitOps tools that this Napwake knows
      responses:
        '200':
          description: The answer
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
      summary: The manual's page for a GitOps tool
      responses:
        '200':
          description: The answer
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
      summary: Every cluster's SleepPolicies, the winner first, and whether the caller may write them
      responses:
        '200':
          description: The answer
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
      summary: Create or replace a portal policy. The name of one from Git is 400
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                version:
                  type: string
                  description: Of the policy that was edited, or empty for a new one. If the policy has another by now, the status is 409
                spec:
                  type: object
                  properties:
                    priority:
                      type: integer
                      minimum: -2147483648
                      maximum: 2147483647
                    optIn:
                      type: boolean
                      description: Opt in the workloads that it selects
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
          description: The answer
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
      summary: Delete a portal policy
      parameters:
        - name: version
          in: query
          schema:
            type: string
      responses:
        '204':
          description: Done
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
      summary: Whom a policy would match and what it would change, without saving it
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                version:
                  type: string
                  description: Of the policy that was edited, or empty for a new one. If the policy has another by now, the status is 409
                spec:
                  type: object
                  properties:
                    priority:
                      type: integer
                      minimum: -2147483648
                      maximum: 2147483647
                    optIn:
                      type: boolean
                      description: Opt in the workloads that it selects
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
          description: The answer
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
      summary: Whether the emergency stop is on, and who turned it on
      responses:
        '200':
          description: The answer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EmergencyStopView'
        '401':
          $ref: '#/components/responses/Error'
    put:
      operationId: setEmergencyStop
      summary: Stop all pausing and wake everything, or end that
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
          description: The answer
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
      summary: The last pull request that was opened from the portal, for each change
      responses:
        '200':
          description: The answer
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
      summary: 'What a change would do to its repository: one of its fixes, end-dry-run or opt-in-namespace'
      parameters:
        - name: mayReachOthers
          in: query
          schema:
            type: string
      responses:
        '200':
          description: The answer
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
      summary: Open a pull request with the edits of that preview, or find it open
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
          description: The answer
          content:
            application/json:
              schema:
                type: object
                properties:
                  isNew:
                    type: boolean
                    description: Only in the answer to opening one.
                  change:
                    type: string
                    description: The id of a fix, `end-dry-run`, `opt-in-namespace` or `onboard`.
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
                    description: '`merged` is not yet seen in the cluster, and `in-place` is. `reverted` was merged, and then undone in Git. Only in a list.'
                  problem:
                    type: string
                    description: Why the state is unknown.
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
      summary: The repositories that hold the fixes of the managed workloads, and whether the caller may propose them all at once
      responses:
        '200':
          description: The answer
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
      summary: What all those fixes would do to one of them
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
          description: The answer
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
      summary: Open one pull request with the edits of that preview, or find it open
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
          description: The answer
          content:
            application/json:
              schema:
                type: object
                properties:
                  isNew:
                    type: boolean
                    description: Only in the answer to opening one.
                  change:
                    type: string
                    description: The id of a fix, `end-dry-run`, `opt-in-namespace` or `onboard`.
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
                    description: '`merged` is not yet seen in the cluster, and `in-place` is. `reverted` was merged, and then undone in Git. Only in a list.'
                  problem:
                    type: string
                    description: Why the state is unknown.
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
      summary: 'After a fix took it down to one replica: scale it back, or keep the one'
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
          description: The answer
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
      summary: The last pull request that was opened from the portal to onboard an entity
      responses:
        '200':
          description: The answer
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
      summary: What the change onboard would do to its repository
      responses:
        '200':
          description: The answer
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
      summary: Open a pull request with the edits of that preview, or find it open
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
          description: The answer
          content:
            application/json:
              schema:
                type: object
                properties:
                  isNew:
                    type: boolean
                    description: Only in the answer to opening one.
                  change:
                    type: string
                    description: The id of a fix, `end-dry-run`, `opt-in-namespace` or `onboard`.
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
                    description: '`merged` is not yet seen in the cluster, and `in-place` is. `reverted` was merged, and then undone in Git. Only in a list.'
                  problem:
                    type: string
                    description: Why the state is unknown.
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
      description: Backstage's error format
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
              description: The entity itself opts in. Labels may opt a workload in without it.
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
              description: Annotations that cannot be read.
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
          description: These match by their pod template alone, which does not count.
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
          description: Their name, as in `keptAwake`, and for how long they may keep it awake.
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
          description: '`scale`, `shrink`, or `switch` for a kind that counts as one replica or as none. Of the pause that stands, or else of the next.'
        floor:
          $ref: '#/components/schemas/Integer'
          description: The count while asleep, where that is above zero.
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
          description: The requests that the pause frees, or else that the next one would, in cores and bytes. Absent if there are none.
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
          description: 'Whether `sleep-mode: auto` from the portal is on, and whether it could be turned on.'
        droppedFrom:
          $ref: '#/components/schemas/Integer'
          description: The count before a deploy without one took it down to one replica.
        lastKnownReplicas:
          $ref: '#/components/schemas/Integer'
          description: The count with which it last ran, if something else has scaled it to zero.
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
          description: The pods that a wake cannot grow back, with the cluster's own words.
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
          description: The workloads and pods of an operator's resource.
        isRunning:
          type: boolean
          description: Its count is above what its way calls asleep.
        state:
          $ref: '#/components/schemas/SleepState'
        phase:
          $ref: '#/components/schemas/Phase'
          description: Of its ManagedWorkload, if it has one.
        message:
          type: string
          description: What is so, and what happens next.
        asOf:
          $ref: '#/components/schemas/IsoTime'
          description: Its cluster does not answer, and all this is as it was then.
        perHour:
          $ref: '#/components/schemas/Amount'
          description: What it requests for an hour awake. In lists, and under an entity.
        keptAwake:
          type: array
          items:
            $ref: '#/components/schemas/KeepAwake'
          description: The wakes for a time that stand, the longest first.
        asleepUntil:
          type: object
          properties:
            until:
              $ref: '#/components/schemas/IsoTime'
            by:
              type: string
          required:
            - until
          description: A person's pause with an end that still stands.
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
          description: 'Under an entity that selects it and may not manage it: the label by which it would point back at that entity.'
        isPreview:
          type: boolean
          description: Its namespace is one of `napwake.previews`.
        signals:
          type: array
          items:
            $ref: '#/components/schemas/Sight'
          description: The signals that were asked about it while it ran.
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
              description: KEDA is pinned at zero through this.
            despiteUse:
              type: boolean
              description: A person paused it while a signal that wakes was active.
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
              description: The Service at which the doorman met a caller, and how long that caller waited.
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
              description: Those of the pauses that would have met use.
          required:
            - pauses
            - hours
          description: What dry-run has counted, up to now.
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
          description: Its awake-hours from a day ago to seven days ahead, if it has any.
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
          description: Its days off from yesterday to seven days ahead, with the name of a public holiday.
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
          description: The facts of `message`, and of each condition by its type.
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
          description: Whether the workload allows it, whoever asks.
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
      description: '`Deployment`, `StatefulSet`, `Rollout`, `CronJob`, `DaemonSet`, or a kind that a WorkloadKind has taught.'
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
      description: '`failed` has its replicas, and no pod that becomes ready. `stopped` is at zero by somebody else''s hand.'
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
          description: Of GPUs and other extended resources, by name.
        cost:
          type: number
        unpricedClusters:
          type: array
          items:
            type: string
          description: The clusters whose prices cannot be read just now. `cost` leaves them out, and is absent if that leaves nothing.
      required:
        - hours
        - cpuHours
        - memoryGibHours
      description: Requested capacity over time. `cost` needs prices in app-config.
    KeepAwake:
      type: object
      properties:
        by:
          type: string
        until:
          $ref: '#/components/schemas/IsoTime'
      required:
        - until
      description: One person's wake for a time.
    Sight:
      type: object
      properties:
        name:
          type: string
        blind:
          type: string
          description: Why it cannot see this workload.
      required:
        - name
      description: A source of activity that was asked about a workload.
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
          description: The client, as the proxy at `address` gave it.
        agent:
          type: string
        path:
          type: string
      required:
        - address
      description: Who met the doorman. For HTTP it has the user agent, and the path without its query.
    ForecastView:
      type: object
      properties:
        isLearning:
          type: boolean
          description: Until `learnedAt` it behaves as the fixed default.
        learnedAt:
          $ref: '#/components/schemas/IsoTime'
        isSample:
          type: boolean
          description: Its history was made up, for a demonstration.
        week:
          type: array
          items:
            type: number
          description: The visits to expect in each of the 336 half hours from Monday 00:00 UTC.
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
          description: When it would be awake for expected use in the coming week, if no more use came.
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
          description: The last seven days, replayed from the half hours that were used.
      required:
        - isLearning
        - learnedAt
        - week
        - expected
      description: 'What `idle-after: auto` has learned.'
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
      description: A reason, as a code and its values. A value may be another fact. Later releases may add codes and values.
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
          description: For an entity, the file that defines it.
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
          description: Without a tool, the field manager that may undo a pause, if there is one.
        isPassive:
          type: boolean
          description: The tool acts only when somebody upgrades, so it never counts as fighting.
        shrinks:
          type: boolean
          description: It sleeps by shrinking, which no tool sees. Any fixes are then those that would let it scale.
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
          description: '`text` says what is so once a step is done, and `action` ends "To make pauses hold, …".'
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
          description: How to opt in the whole namespace under this tool.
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
          description: A change that no verdict depends on, and that spares other trouble.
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
          description: An autoscaler and the tool undo each other, with or without Napwake.
      required:
        - tool
        - verdict
        - missing
        - reason
        - fact
        - fixes
        - checklist
        - namespaceOptIn
      description: Whether a pause will hold, and what to change if not.
    GitOpsTool:
      type: string
      description: The id of a tool. Later releases and backend modules add to these.
    Verdict:
      type: string
      enum:
        - holds
        - reverts
        - reverts-on-sync
        - unknown
    FixStep:
      type: string
      description: The id of something to do in Git, such as `omit-replicas`. Each tool may bring its own.
    Fix:
      type: object
      properties:
        id:
          type: string
          description: Names the form of the fix, such as `argocd-application`.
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
          description: Makes the change in the cluster, where that is safe to try.
        forAll:
          type: string
          description: What it is called, if it covers all of the tool's apps. Such a fix is made only when it is named.
        removesField:
          type: boolean
          description: It takes the field out of what Git deploys.
      required:
        - id
        - title
        - where
        - yaml
        - sideEffects
      description: One way to make pauses hold.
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
      description: The tool's own object that deploys a workload.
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
          description: The manager in plain words, if it is a well-known one.
        items:
          type: array
          items:
            type: string
          description: Container names or annotation keys.
      required:
        - field
        - manager
        - items
      description: One manager's share of one group of fields.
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
          description: Why it is not ready, or why nothing can be paused in it.
        warnings:
          type: array
          items:
            type: string
          description: What is wrong, and does not stop Napwake's other work there.
        namespaces:
          type: array
          items:
            type: string
          description: The only ones that Napwake reads, if it does not read all.
        crdInstalled:
          type: boolean
        lastHeardAt:
          $ref: '#/components/schemas/IsoTime'
          description: When it last answered, if it has and is not ready now.
        note:
          type: string
          description: The platform team's own words, from app-config.
        signalsReadAt:
          $ref: '#/components/schemas/IsoTime'
          description: When this replica last read the activity signals. Only the one that leads does.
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
          description: A cluster that is not ready may hold workloads that got no outcome.
        unanswered:
          type: array
          items:
            type: string
          description: 'After a wake with `wait`: the clusters that did not answer. With any, the status is 504.'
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
          description: '`pending`: the request stands, and is not done yet. `message` says what it waits for.'
        message:
          type: string
        fact:
          $ref: '#/components/schemas/Fact'
        warning:
          type: string
        ready:
          type: boolean
          description: 'After a wake with `wait`: whether its pods became ready in that time.'
        time:
          $ref: '#/components/schemas/IsoTime'
          description: When the controller answered, if it was asked.
        plan:
          $ref: '#/components/schemas/Plan'
          description: With `dryRun`, when the rest says what would come of the request. Absent for a workload that is unknown.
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
          description: As the workload is now.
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
          description: The requests that a pause would free, in cores and bytes. Absent if there are none.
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
          description: When a tool last undid a pause, while that conflict stands.
        isAsked:
          type: boolean
          description: An earlier request of this kind has no answer yet.
        others:
          type: array
          items:
            $ref: '#/components/schemas/WorkloadId'
          description: For a pause, the others that need it and would have to pause too. For a wake, those that wake with it.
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
          description: What a pause would destroy. With any, the pause needs `force`.
        keptAwake:
          type: array
          items:
            $ref: '#/components/schemas/KeepAwake'
          description: The keep-awakes that a pause would end.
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
        - asleep
        - waking
        - failed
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
          description: One that is not ready may hold more.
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
          description: What they request for an hour awake.
        lastWeek:
          type: object
          properties:
            hoursWatched:
              type: number
            percentAsleep:
              $ref: '#/components/schemas/Integer'
            percentInDryRun:
              $ref: '#/components/schemas/Integer'
              description: The share that dry-run would have slept.
            timesMetAsleep:
              $ref: '#/components/schemas/Integer'
              description: How often somebody would have met it asleep, in dry-run.
          required:
            - hoursWatched
            - percentAsleep
            - percentInDryRun
            - timesMetAsleep
          description: Each workload counts by what it requests. Absent while nothing has been watched.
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
          description: What keeps workloads from sleeping, the dearest first. Each names its first twenty.
        isReady:
          type: boolean
          description: It has been in dry-run for a day or more, and nothing stands in the way.
        goesLiveAt:
          $ref: '#/components/schemas/IsoTime'
          description: When its dry-run is to end.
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
              description: What it still holds. Absent if Napwake may not list that.
          required:
            - since
          description: Nobody has used it since then, and its hours no longer wake it.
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
      description: One namespace in one cluster, by the managed workloads in it that the caller may see.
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
          description: Their name, as in `keptAwake`, and for how long they may keep it awake.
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
              description: Those of `awake` that have their replicas, and no pod that becomes ready.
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
          description: Of all that match. The four states add up to `total`. `unknown` are those of a cluster that does not answer.
        currency:
          type: string
        clusters:
          type: array
          items:
            $ref: '#/components/schemas/ClusterView'
          description: One that is not ready may hold more.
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
          description: '`set`: somebody chose a threshold. With any other but `learned`, the fixed rule decides.'
        idleLevel:
          type: number
        riseAbove:
          type: number
          description: Two minutes above this are use.
        burstAbove:
          type: number
          description: One reading above this is use. Absent while CPU cannot tell.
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
      description: A workload's CPU in the last day, and what Napwake takes for use. Amounts are the cores of its busiest pod.
    IdleVerdict:
      type: string
      enum:
        - learning
        - noisy
        - steady-load
        - learned
      description: Why the fixed rule decides, or `learned` if it does not.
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
          description: The newest first.
        facts:
          type: array
          items:
            $ref: '#/components/schemas/Fact'
          description: Of each event, in the same order.
        hasOlder:
          type: boolean
          description: There are events before these.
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
          description: Those of `awake` that have their replicas, and no pod that becomes ready.
        inConflict:
          $ref: '#/components/schemas/Integer'
        owners:
          type: array
          items:
            type: string
          description: The caller's own come first.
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
      description: Counts of the managed workloads that the caller may see, and values to filter by.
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
          description: What an hour asleep frees, for all of them together.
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
      description: Workloads that one and the same change fixes.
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
                description: Of what those nodes offered, if their sizes and prices are known.
            required:
              - cluster
              - nodeHours
              - hoursCounted
          description: Nodes that went away after workloads on them fell asleep, for each cluster whose nodes are counted. Admins only.
        hasSamples:
          type: boolean
          description: Some of it was made up, for a demonstration.
        from:
          $ref: '#/components/schemas/IsoTime'
        to:
          $ref: '#/components/schemas/IsoTime'
        rows:
          type: array
          items:
            $ref: '#/components/schemas/SavingsRow'
          description: 'All of them: by time, and then the largest first.'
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
          description: The lowest and the highest price of an hour, among the workloads that are counted.
        clusters:
          type: array
          items:
            $ref: '#/components/schemas/ClusterView'
          description: One that does not answer is counted up to its `lastHeardAt`.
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
          description: What dry-run would have freed.
        conflicts:
          $ref: '#/components/schemas/Amount'
          description: What ran unused after a GitOps tool undid a pause.
        share:
          type: object
          properties:
            wouldHaveReserved:
              $ref: '#/components/schemas/Amount'
              description: Had nothing slept.
            reserved:
              $ref: '#/components/schemas/Amount'
            percent:
              type: number
              description: 'How much less that is: by cost, or without prices by cores.'
          required:
            - wouldHaveReserved
            - reserved
            - percent
          description: Over the time in which Napwake recorded what its workloads reserve. Absent if it recorded none.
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
          description: What dry-run would have freed.
        conflicts:
          $ref: '#/components/schemas/Amount'
          description: What ran unused after a GitOps tool undid a pause.
        share:
          type: object
          properties:
            wouldHaveReserved:
              $ref: '#/components/schemas/Amount'
              description: Had nothing slept.
            reserved:
              $ref: '#/components/schemas/Amount'
            percent:
              type: number
              description: 'How much less that is: by cost, or without prices by cores.'
          required:
            - wouldHaveReserved
            - reserved
            - percent
          description: Over the time in which Napwake recorded what its workloads reserve. Absent if it recorded none.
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
          description: Those of its Namespace. One that it lacks is empty.
      required:
        - conflicts
        - dryRun
        - freed
      description: It has the fields that it is grouped by.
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
          description: Those that count, each with where it came from.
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
          description: Those that do not count, as where `infer-dependencies` is off.
        yaml:
          type: string
          description: The annotation that would declare them.
        unread:
          type: array
          items:
            type: string
          description: ConfigMaps that Napwake may not read.
      required:
        - suggestions
        - unread
      description: What a workload needs, and what else its configuration names.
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
          description: Why it is not ready, or why nothing can be paused in it.
        warnings:
          type: array
          items:
            type: string
          description: What is wrong, and does not stop Napwake's other work there.
        namespaces:
          type: array
          items:
            type: string
          description: The only ones that Napwake reads, if it does not read all.
        crdInstalled:
          type: boolean
        lastHeardAt:
          $ref: '#/components/schemas/IsoTime'
          description: When it last answered, if it has and is not ready now.
        note:
          type: string
          description: The platform team's own words, from app-config.
        signalsReadAt:
          $ref: '#/components/schemas/IsoTime'
          description: When this replica last read the activity signals. Only the one that leads does.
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
          description: The two parts of a remedy that ends in YAML.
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
          description: One from Git is read-only.
        inForce:
          type: boolean
          description: Whether the cluster takes policies from that source.
        spec:
          $ref: '#/components/schemas/PolicySpec'
        version:
          type: string
          description: For a save or a delete that must not overwrite a later edit.
        savedBy:
          type: string
        matches:
          $ref: '#/components/schemas/Integer'
          description: How many managed workloads it selects.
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
          description: Opts in the workloads that it selects, unless they are opted out or protected.
        selector:
          type: object
          properties:
            namespaces:
              type: array
              items:
                type: string
              description: Globs.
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
          description: Each has `from` and `until`, or weekly `hours`.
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
          description: Each sleeping workload that would wake.
        sleeps:
          type: array
          items:
            $ref: '#/components/schemas/WorkloadId'
          description: Each running workload that would be paused.
        unseen:
          $ref: '#/components/schemas/Integer'
          description: How many more would wake or sleep, which the caller may not see.
        optsIn:
          $ref: '#/components/schemas/Integer'
          description: How many workloads Napwake would begin to manage, and how many it would cease to.
        letsGo:
          $ref: '#/components/schemas/Integer'
        matches:
          $ref: '#/components/schemas/Integer'
        wins:
          $ref: '#/components/schemas/Integer'
          description: For how many of them no other policy would come first.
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
          description: The first fifty, each with the policy whose settings would count.
        matchesAll:
          type: boolean
          description: Its selector leaves no workload out.
        pastFreezes:
          type: array
          items:
            $ref: '#/components/schemas/Integer'
          description: The freeze windows that are over already, counted from 1.
        changes:
          type: array
          items:
            $ref: '#/components/schemas/PolicyChange'
          description: What a save would change, for workloads that change alike. The twenty largest.
        changed:
          $ref: '#/components/schemas/Integer'
          description: How many workloads change in all.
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
          description: The first twenty.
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
          description: With `takenFrom`, that policy set it, and no policy would any more.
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
      description: From a day ago to seven days ahead.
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
          description: '`awake`: nothing that Napwake paused is left asleep. `unknown`: the cluster cannot be seen into, and gets the stop when it can.'
        asleep:
          $ref: '#/components/schemas/Integer'
          description: How many of its workloads Napwake has paused.
        message:
          type: string
      required:
        - name
        - state
      description: What has come of the emergency stop in one cluster.
    PullRequest:
      type: object
      properties:
        change:
          type: string
          description: The id of a fix, `end-dry-run`, `opt-in-namespace` or `onboard`.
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
          description: '`merged` is not yet seen in the cluster, and `in-place` is. `reverted` was merged, and then undone in Git. Only in a list.'
        problem:
          type: string
          description: Why the state is unknown.
        isNew:
          type: boolean
          description: Only in the answer to opening one.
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
              description: As `git apply` takes it.
            digest:
              type: string
              description: To send back when opening the pull request.
            notes:
              type: array
              items:
                type: string
            warning:
              type: string
              description: That the deploy takes a workload down to one replica. To be shown first.
            proof:
              $ref: '#/components/schemas/Proof'
              description: Of a fix.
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
              description: Of a whole repository's fixes, the workloads that are left out.
            open:
              $ref: '#/components/schemas/Allowance'
              description: Whether Backstage's credentials can open one.
            url:
              type: string
              description: Of the one that is open already.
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
              description: Nothing shows that it reaches another environment, and nothing rules it out. Ask again with `mayReachOthers` if it may.
          required:
            - outcome
            - reason
            - why
            - candidates
      description: What a change would do to a repository. `repository` is `host/owner/name`.
    Proof:
      type: object
      properties:
        summary:
          type: string
          description: 'Such as "In staging: replicas no longer set. Nothing changes in production".'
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
          description: One with no changes is unchanged.
        unchecked:
          type: array
          items:
            type: string
          description: What could not be checked, and why.
      required:
        - summary
        - environments
        - unchecked
      description: What the repository deploys after a fix, against what it deployed before.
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
          description: As `host/owner/name`.
        revision:
          type: string
          description: Absent for the default branch.
        count:
          $ref: '#/components/schemas/Integer'
        pullRequest:
          $ref: '#/components/schemas/PullRequest'
          description: The last that was opened for all of them.
      required:
        - repository
        - count
      description: A branch that holds the place for some workloads' fixes.
