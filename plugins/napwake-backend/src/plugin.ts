import {
  coreServices,
  createBackendPlugin,
} from '@backstage/backend-plugin-api';
import {
  actionsRegistryServiceRef,
  metricsServiceRef,
} from '@backstage/backend-plugin-api/alpha';
import { catalogServiceRef } from '@backstage/plugin-catalog-node';
import { eventsServiceRef } from '@backstage/plugin-events-node';
import { notificationService } from '@backstage/plugin-notifications-node';
import { signalsServiceRef } from '@backstage/plugin-signals-node';
import {
  activitySignalsExtensionPoint,
  gitHostsExtensionPoint,
  gitOpsToolsExtensionPoint,
  priceSourcesExtensionPoint,
} from '@napwake/backstage-plugin-napwake-node';
import { builtInTools, MINUTE, SECOND, Toolbox } from '@napwake/core';
import { registerPermissions } from './access/conditionRules';
import { CpuDays } from './activity/cpuDays';
import { prometheusSignal } from './activity/prometheus';
import { registerActions } from './api/actions';
import { handlersOf } from './api/handlers';
import { createRouter } from './api/router';
import { createApi } from './api/services';
import { EntityDirectory } from './catalog/directory';
import { Clusters } from './clusters/clusters';
import { ClusterLocator } from './connections/locator';
import { goLiveWhereDue } from './environments/goingLive';
import { EnvironmentNotices } from './environments/notices';
import { integratedHosts } from './gitHosts/integratedHosts';
import { Footprints } from './history/footprints';
import { CENSUS_EVERY, NodeCensus } from './history/nodeCensus';
import { Notifier } from './history/notifier';
import { Publisher } from './history/publisher';
import { Recorder } from './history/recorder';
import { HistoryStore } from './history/store';
import { spreadEmergencyStop } from './policies/emergencyStop';
import { withOpenCost } from './prices/openCost';
import { clockServiceRef } from './runtime/clock';
import { readNapwakeConfig } from './runtime/config';
import { Database } from './runtime/database';
import { Extensions } from './runtime/extensions';
import { changePush } from './runtime/push';

/**
 * Runs Napwake's controller, and serves its API under `/api/napwake/v1`.
 * @public
 */
export const napwakePlugin = createBackendPlugin({
  pluginId: 'napwake',
  register(env) {
    const extensions = new Extensions();
    builtInTools.all.forEach(extensions.addTool);
    env.registerExtensionPoint(activitySignalsExtensionPoint, extensions);
    env.registerExtensionPoint(gitHostsExtensionPoint, extensions);
    env.registerExtensionPoint(gitOpsToolsExtensionPoint, extensions);
    env.registerExtensionPoint(priceSourcesExtensionPoint, extensions);
    env.registerInit({
      deps: {
        actions: actionsRegistryServiceRef,
        auditor: coreServices.auditor,
        auth: coreServices.auth,
        catalog: catalogServiceRef,
        clock: clockServiceRef,
        database: coreServices.database,
        discovery: coreServices.discovery,
        events: eventsServiceRef,
        httpAuth: coreServices.httpAuth,
        httpRouter: coreServices.httpRouter,
        lifecycle: coreServices.lifecycle,
        logger: coreServices.logger,
        metricsService: metricsServiceRef,
        notifications: notificationService,
        permissions: coreServices.permissions,
        permissionsRegistry: coreServices.permissionsRegistry,
        rootConfig: coreServices.rootConfig,
        scheduler: coreServices.scheduler,
        signals: signalsServiceRef,
        urlReader: coreServices.urlReader,
        userInfo: coreServices.userInfo,
      },
      async init(core) {
        const { clock, lifecycle, rootConfig, scheduler } = core;
        const config = readNapwakeConfig(rootConfig);
        for (const query of config.activity.prometheus)
          extensions.addSignal(
            prometheusSignal(query, config.activity.interval),
          );
        extensions.addPriceSource(withOpenCost(config.prices, core.logger));
        integratedHosts(rootConfig).forEach(extensions.addGitHost);

        const database = new Database(core.database);
        const services = {
          ...core,
          config,
          database,
          store: new HistoryStore(database),
          cpuDays: new CpuDays(database),
          extensions,
          tools: new Toolbox(extensions.tools),
        };
        const links = {
          portal: rootConfig.getOptionalString('app.baseUrl'),
          api: await core.discovery.getExternalBaseUrl('napwake'),
        };
        const locator = new ClusterLocator(services);
        const directory = new EntityDirectory(services);
        const footprints = new Footprints(config.prices);
        const notifier = new Notifier(services);
        const notices = new EnvironmentNotices({ database, notifier });
        const recorder = new Recorder({
          ...services,
          footprints,
          notifier,
          publisher: new Publisher(services),
        });
        const clusters = new Clusters({
          ...services,
          directory,
          links,
          recorder,
          onChange: changePush(core.signals),
        });
        clusters.add(locator.configured());

        const api = createApi({ ...services, directory, clusters, notices });
        registerPermissions(core);
        const handlers = handlersOf(api);
        core.httpRouter.use(createRouter(handlers, services));
        registerActions(core.actions, handlers, services);
        lifecycle.addShutdownHook(() =>
          clusters.stop().then(() => recorder.backlog.stop()),
        );

        // Local, because every replica serves the API, and because a global task needs the database.
        const repeat = (
          id: string,
          milliseconds: number,
          fn: () => Promise<void>,
        ) =>
          scheduler.scheduleTask({
            id,
            scope: 'local',
            frequency: { milliseconds },
            timeout: { minutes: 5 },
            fn,
          });
        await repeat('read-catalog', config.catalog.refresh, async () => {
          clusters.add(await locator.discovered());
          await directory.refresh();
        });
        await repeat(
          'spread-emergency-stop',
          Math.min(config.catalog.refresh, 5 * SECOND),
          () => spreadEmergencyStop(clusters),
        );
        await repeat('prepare-lists', SECOND, () => clusters.prepareRows());
        const seldom = Math.min(10 * config.catalog.refresh, 10 * MINUTE);
        const led = () =>
          clusters
            .all()
            .filter(({ lease, cache }) => lease.isHeld && cache.isFresh);
        await repeat('go-live', config.catalog.refresh, async () => {
          await Promise.all(
            led().map(cluster => goLiveWhereDue(cluster, core.logger)),
          );
        });
        await repeat('tell-of-abandoned', seldom, async () => {
          for (const cluster of led()) await notices.tellOfAbandoned(cluster);
        });
        await repeat('keep-prices', seldom, () =>
          api.savings.keepPrices(led().map(({ name }) => name)),
        );
        const census = new NodeCensus({ ...services, footprints, recorder });
        await repeat(
          'node-census',
          Math.min(10 * config.catalog.refresh, CENSUS_EVERY),
          () => census.run(clusters.all()),
        );
        await repeat('tidy-history', seldom, async () => {
          await services.store.deleteBefore(
            clock.now() - config.history.retention,
          );
        });
      },
    });
  },
});
