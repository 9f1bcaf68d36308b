# It keeps no data of its own.
- group: kafka.strimzi.io
  version: v1
  kind: KafkaConnect
  plural: kafkaconnects
  ready:
    condition: Ready
    # After a slow start, the operator says this until its next periodic run.
    despite:
      - { condition: NotReady, values: [TimeoutException] }
# It keeps no data of its own.
- group: kafka.strimzi.io
  version: v1
  kind: KafkaBridge
  plural: kafkabridges
  ready:
    condition: Ready
    # After a slow start, the operator says this until its next periodic run.
    despite:
      - { condition: NotReady, values: [TimeoutException] }
# It keeps no data of its own.
- group: kafka.strimzi.io
  version: v1
  kind: KafkaMirrorMaker2
  plural: kafkamirrormaker2s
  ready:
    condition: Ready
    # After a slow start, the operator says this until its next periodic run.
    despite:
      - { condition: NotReady, values: [TimeoutException] }
