import { createBackend } from '@backstage/backend-defaults';
import napwakePlugin from '@napwake/backstage-plugin-napwake-backend';
import { metrics } from '@opentelemetry/api';
import { PrometheusExporter } from '@opentelemetry/exporter-prometheus';
import { MeterProvider } from '@opentelemetry/sdk-metrics';
import { databaseWithStartLock } from './database';

// It listens on 9464, unless OTEL_EXPORTER_PROMETHEUS_PORT says otherwise.
metrics.setGlobalMeterProvider(
  new MeterProvider({
    readers: [new PrometheusExporter()],
    // There is a series for each workload, and the SDK keeps 2,000 by default.
    views: [
      {
        instrumentName: 'napwake.asleep*',
        aggregationCardinalityLimit: 200_000,
      },
    ],
  }),
);

const backend = createBackend();
backend.add(databaseWithStartLock);
backend.add(napwakePlugin);
// Backstage would otherwise stay up, half started, with the cause already logged.
backend.start().catch(() => process.exit(1));
