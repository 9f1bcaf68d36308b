import {
  describeReadError,
  dig,
  hasPodEnded,
  KindAdapter,
  markOn,
  ObjectSource,
  Pod,
  readPod,
  refOf,
  workloadKey,
  WorkloadRef,
} from '@napwake/core';
import {
  describeError,
  getObject,
  hasStatus,
  INSTALL_REMEDY,
  listPages,
  MANAGED_WORKLOADS,
  NAMESPACES,
  PODS,
  readKinds,
  readWork,
  refuseTooManyWorkloads,
  Resource,
  resourceName,
  USUAL_NAMESPACES,
  workloadResource,
} from '@napwake/kube';
import { Connection, Session } from '../session/session';
import {
  Inventory,
  InventoryKind,
  isWorkloadKind,
  nameOfKind,
  OBJECT_SOURCES,
} from './inventory';

/** Reads once what the backend watches. */
export class ClusterReader {
  readonly inventory: Inventory;
  /** The kinds of workload that the cluster has, and that this user may not list. */
  readonly unseenKinds = new Set<KindAdapter>();
  /** Why the WorkloadKinds could not be read, if they could not. */
  kindsProblem: string | undefined;
  #taught: Promise<void> | undefined;
  #work: Promise<void> | undefined;
  #firstResources: Promise<boolean> | undefined;
  #objects = 0;
  /** A command that waits lists the same things again, which is no progress. */
  readonly #listed = new Set<string>();

  constructor(private readonly session: Session) {
    this.inventory = new Inventory(session.home.name);
  }

  async workloads(): Promise<void> {
    const { home, namespace } = this.session;
    await (this.#taught ??= this.#teach());
    await Promise.all(
      this.inventory.kinds.map(kind =>
        this.#list(home, kind, workloadResource(kind), namespace).catch(
          error => {
            if (!kind.isOptional || !hasStatus(error, 403)) throw error;
            if (!this.unseenKinds.has(kind))
              this.session.terminal.warn(
                `Some workloads may be missing, because you may not list ${resourceName(workloadResource(kind))} in ${namespace ?? 'all namespaces'}.`,
              );
            this.unseenKinds.add(kind);
          },
        ),
      ),
    );
    await (this.#work ??= this.#readWork());
  }

  async #readWork(): Promise<void> {
    const { home, namespace } = this.session;
    await Promise.all(
      this.inventory.kinds.map(async ({ kind, definition }) => {
        if (definition)
          this.inventory.setWork(
            kind,
            await readWork(home.client, definition, namespace),
          );
      }),
    );
  }

  /** Returns whether the CRD is installed. */
  managedWorkloads(): Promise<boolean> {
    const listing = this.#list(
      this.session.home,
      'ManagedWorkload',
      MANAGED_WORKLOADS,
      this.session.namespace,
    );
    this.#firstResources ??= listing;
    return listing;
  }

  /** For a command that has little to show without them. */
  async managedWorkloadsOrWarn(): Promise<void> {
    if (!(await this.managedWorkloads()))
      this.session.terminal.warn(
        `The ManagedWorkload CRD is not installed. ${INSTALL_REMEDY}`,
      );
  }

  /** Those with a record, and those that a status has one for. Pods of other workloads are not kept. */
  async shrunkPods(): Promise<void> {
    const {
      inventory,
      session: { home, namespace },
    } = this;
    const byUid = new Map<string, WorkloadRef>();
    const found = new Map<string, { workload: WorkloadRef; pods: Pod[] }>();
    for (const workload of inventory.workloads.values()) {
      const { shrunkPods } = inventory.recordHolderOf(workload)?.status ?? {};
      if (shrunkPods) found.set(workloadKey(workload), { workload, pods: [] });
      for (const uid in shrunkPods)
        if (Object.hasOwn(shrunkPods, uid)) byUid.set(uid, workload);
    }
    await listPages(home.client, PODS, { namespace }, items => {
      for (const item of items.filter(one => !hasPodEnded(one))) {
        const of =
          markOn(item) ?? byUid.get(String(dig(item, 'metadata', 'uid')));
        if (!of) continue;
        const pod = readPod(item);
        const workload = refOf({ ...of, namespace: pod.namespace });
        const { pods = [] } = found.get(workloadKey(workload)) ?? {};
        found.set(workloadKey(workload), { workload, pods: [...pods, pod] });
      }
    });
    for (const { workload, pods } of found.values())
      inventory.setPods(workload, pods);
  }

  async #teach(): Promise<void> {
    // So that a command which reads the ManagedWorkloads itself has begun to.
    await Promise.resolve();
    const [all] = await Promise.all([
      readKinds(this.session.home.client).catch(error => {
        if (!hasStatus(error, 403)) throw error;
        this.kindsProblem = describeError(error);
        return [];
      }),
      (this.#firstResources ?? this.managedWorkloads()).catch(() => false),
    ]);
    for (const { resource, resolved } of all)
      if ('problem' in resolved && resolved.problem.reason !== 'CrdMissing')
        this.session.terminal.warn(
          `Left out the WorkloadKind ${resource.name}: ${resolved.problem.message}`,
        );
    this.inventory.teach(
      all.flatMap(({ resolved }) =>
        'definition' in resolved ? resolved.definition : [],
      ),
    );
  }

  async namespaces(): Promise<void> {
    const { home, namespace } = this.session;
    const object =
      namespace &&
      (await getObject(home.client, NAMESPACES, { name: namespace }));
    if (object) this.inventory.add('Namespace', object);
    else if (!namespace)
      await this.#list(home, 'Namespace', NAMESPACES, undefined);
  }

  /** What cannot be read makes a verdict unknown, and fails nothing. */
  async tools(sources = OBJECT_SOURCES): Promise<void> {
    const { index } = this.inventory;
    const { home, hubs, namespace } = this.session;
    const read = async (connection: Connection, source: ObjectSource) => {
      try {
        await this.#list(connection, source, source, undefined);
      } catch (error) {
        const places = hasStatus(error, 403)
          ? new Set([...USUAL_NAMESPACES, namespace])
          : [];
        const narrower = await Promise.allSettled(
          [...places].map(place =>
            this.#list(connection, source, source, place),
          ),
        );
        const why = hasStatus(error, 403)
          ? `you may not list ${resourceName(source)} in all namespaces of ${connection.name}`
          : `${connection.name}: ${describeError(error)}`;
        index.setUnreadable(
          connection.name,
          source,
          why,
          narrower.some(({ status }) => status === 'fulfilled'),
        );
      }
    };
    for (const { name, server } of [home, ...hubs])
      index.setServer(name, server);
    await Promise.all(
      [home, ...hubs].flatMap(connection =>
        sources.map(source => read(connection, source)),
      ),
    );
  }

  async #list(
    { client, name }: Connection,
    kind: InventoryKind,
    resource: Resource,
    namespace: string | undefined,
  ): Promise<boolean> {
    const { terminal } = this.session;
    const key = `${name}/${namespace}/${resourceName(resource)}`;
    const isFirst = !this.#listed.has(key);
    this.#listed.add(key);
    const listed = await listPages(
      client,
      resource,
      { namespace },
      (items, remaining) => {
        for (const item of items) {
          try {
            this.inventory.add(kind, item, name);
          } catch (error) {
            terminal.warn(
              `Left out a ${nameOfKind(kind)} that cannot be read: ${describeReadError(error)}`,
            );
          }
        }
        if (isWorkloadKind(kind))
          refuseTooManyWorkloads(this.inventory.size + remaining);
        if (isFirst)
          terminal.progress(`Read ${(this.#objects += items.length)} objects`);
      },
    );
    return listed !== undefined;
  }
}
