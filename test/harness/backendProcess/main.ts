import { createBackend } from '@backstage/backend-defaults';
import napwakePlugin from '@napwake/backstage-plugin-napwake-backend';
import { databaseWithStartLock } from '@napwake/standalone/src/database';
import { metrics } from '@opentelemetry/api';
import { PrometheusExporter } from '@opentelemetry/exporter-prometheus';
import { MeterProvider } from '@opentelemetry/sdk-metrics';
import { monitorEventLoopDelay } from 'node:perf_hooks';

// As the chart's own backend, with Backstage's real services and only Napwake in it. A test can ask it a few things.

const exporter = new PrometheusExporter({
  host: '127.0.0.1',
  port: Number(process.env.METRICS_PORT),
});
metrics.setGlobalMeterProvider(new MeterProvider({ readers: [exporter] }));

const trueNow = Date.now;
const delay = monitorEventLoopDelay({ resolution: 5 });
const commands = {
  setClockOffset: offset => void (Date.now = () => trueNow() + offset),
  heap() {
    global.gc();
    return process.memoryUsage().heapUsed;
  },
  residentMemory: () => process.resourceUsage().maxRSS * 1024,
  /** In milliseconds, of all its threads. */
  processorTime() {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  },
  /** Since it was last asked. */
  eventLoopDelay() {
    const result = { p99: delay.percentile(99) / 1e6, max: delay.max / 1e6 };
    delay.reset();
    return result;
  },
};
process.on('message', ({ id, command, argument }) =>
  process.send({ id, result: commands[command](argument) }),
);
process.once('disconnect', () => process.exit(1));

const backend = createBackend();
backend.add(databaseWithStartLock);
backend.add(napwakePlugin);
process.send({ id: 'loaded' });
// From here, since Backstage's own start loads modules for most of a second.
backend.start().then(
  () => delay.enable() && process.send({ id: 'started' }),
  // Backstage would only log the cause, and stay up.
  error => process.stderr.write(`${error}\n`, () => process.exit(1)),
);
