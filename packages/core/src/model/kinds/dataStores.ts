/** A database or a broker, and what gives it away in a pod template. */
interface DataStore {
  name: string;
  /** How the name of its image ends, with a hyphen for each slash. */
  images: string[];
  ports: number[];
  /** Where its usual images keep their data. */
  paths: string[];
}

const store = (
  name: string,
  images: string,
  paths = '',
  ...ports: number[]
): DataStore => ({
  name,
  images: images.split(' '),
  paths: paths.split(' ').filter(Boolean),
  ports,
});

/** Caches that never write to disk, such as Memcached, are left out. */
// prettier-ignore
export const DATA_STORES = [
  store('PostgreSQL', 'postgres postgresql postgis pgvector timescale timescaledb spilo citus paradedb patroni', '/var/lib/postgresql /var/lib/pgsql /bitnami/postgresql /home/postgres/pgdata /pgdata', 5432),
  store('MySQL', 'mysql percona xtradb', '/var/lib/mysql /bitnami/mysql', 3306),
  store('MariaDB', 'mariadb', '/bitnami/mariadb'),
  store('SQL Server', 'mssql azure-sql-edge', '/var/opt/mssql', 1433),
  store('Oracle Database', 'oracle oracle-xe oracle-free database-express database-free', '/opt/oracle/oradata', 1521),
  store('Db2', 'db2'),
  store('CockroachDB', 'cockroach cockroachdb', '/cockroach/cockroach-data', 26257),
  store('YugabyteDB', 'yugabyte yugabytedb'),
  store('TiKV', 'tikv'),
  store('MongoDB', 'mongo mongodb mongod ferretdb', '/data/db /bitnami/mongodb', 27017),
  store('Redis', 'redis keydb dragonfly dragonflydb kvrocks', '/var/lib/redis /bitnami/redis', 6379),
  store('Valkey', 'valkey', '/bitnami/valkey'),
  store('Cassandra', 'cassandra scylla scylladb', '/var/lib/cassandra /var/lib/scylla /bitnami/cassandra', 9042),
  store('CouchDB', 'couchdb', '/opt/couchdb/data', 5984),
  store('Couchbase', 'couchbase', '/opt/couchbase/var'),
  store('Elasticsearch', 'elasticsearch', '/usr/share/elasticsearch/data /bitnami/elasticsearch'),
  store('OpenSearch', 'opensearch', '/usr/share/opensearch/data'),
  store('Solr', 'solr', '/var/solr', 8983),
  store('Meilisearch', 'meilisearch', '/meili_data'),
  store('Typesense', 'typesense'),
  store('ClickHouse', 'clickhouse clickhouse-keeper', '/var/lib/clickhouse /bitnami/clickhouse'),
  store('InfluxDB', 'influxdb influxdb3', '/var/lib/influxdb /var/lib/influxdb2'),
  store('QuestDB', 'questdb', '/var/lib/questdb'),
  store('Neo4j', 'neo4j', '', 7687),
  store('ArangoDB', 'arangodb', '/var/lib/arangodb3'),
  store('RethinkDB', 'rethinkdb'),
  store('SurrealDB', 'surrealdb'),
  store('Aerospike', 'aerospike'),
  store('Qdrant', 'qdrant', '/qdrant/storage'),
  store('Milvus', 'milvus', '/var/lib/milvus'),
  store('Weaviate', 'weaviate', '/var/lib/weaviate'),
  store('Chroma', 'chroma chromadb'),
  store('DynamoDB', 'dynamodb'),
  store('EventStoreDB', 'eventstore kurrentdb', '/var/lib/eventstore'),
  store('etcd', 'etcd', '/var/lib/etcd /bitnami/etcd', 2379),
  store('ZooKeeper', 'zookeeper', '/var/lib/zookeeper /bitnami/zookeeper', 2181),
  store('MinIO', 'minio', '/bitnami/minio'),
  store('Kafka', 'kafka confluentinc-cp confluentinc-confluent', '/var/lib/kafka /bitnami/kafka'),
  store('Redpanda', 'redpanda', '/var/lib/redpanda'),
  store('RabbitMQ', 'rabbitmq lavinmq', '/var/lib/rabbitmq /bitnami/rabbitmq', 5672),
  store('NATS', 'nats nats-streaming', '', 4222),
  store('Pulsar', 'pulsar pulsar-all', '/pulsar/data', 6650),
  store('ActiveMQ', 'activemq artemis', '/var/lib/artemis-instance', 61616),
  store('RocketMQ', 'rocketmq'),
  store('NSQ', 'nsq nsqd'),
  store('an MQTT broker', 'mosquitto emqx vernemq hivemq', '/mosquitto/data', 1883),
];
