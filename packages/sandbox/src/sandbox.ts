import { setMaxListeners } from 'node:events';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { AddressInfo } from 'node:net';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError } from './cluster/api';
import { ControlPlane, ControlPlaneOptions } from './cluster/controlPlane';
import { installNapwake, PACKAGE_FOLDER } from './cluster/install';
import { installKinds } from './cluster/standInKinds';
import { chainProgram } from './nodes/chain';
import { runKeda } from './nodes/keda';
import { startPendingPods } from './nodes/kubelet';
import { reportMetrics } from './nodes/metrics';
import {
  exposeService,
  PodNetwork,
  ServicePort,
  simulatedNetwork,
} from './nodes/network';
import { Node, Program } from './nodes/node';
import { runPostgresOperator } from './nodes/postgresOperator';
import { doormanProgram, helloProgram } from './nodes/programs';
import { reportResizes } from './nodes/resizes';
import { addSampleRhythm } from './sampleRhythm';
import { Bootstrap } from './tools/bootstrap';
import { Git } from './tools/git';
import { Gitea } from './tools/gitea';
import { Repository } from './tools/repository';
import { createStandIns } from './tools/standIns';

export interface SandboxOptions extends ControlPlaneOptions {
  /** With this, the doorman is installed with these flags, and pods can answer. */
  doorman?: { args: string[]; replicas?: number };
  /** More values for the chart. With `shrink` the kubelet resizes, and with `kinds` the database operator runs. */
  values?: object;
  /** By image name. */
  programs?: Record<string, Program>;
  network?: PodNetwork;
}

/** A control plane with Napwake's Helm chart, and the simulated parts around it. */
export class Sandbox {
  readonly repository: string;
  readonly git: Git;
  readonly napwakeKubeconfig: string;
  readonly tools: ReturnType<typeof createStandIns>;
  readonly network: PodNetwork;
  readonly #node: Node;
  readonly #stopping = new AbortController();
  readonly #loops: Promise<void>[] = [];

  private constructor(
    readonly plane: ControlPlane,
    readonly napwakeToken: string,
    { programs, network = simulatedNetwork() }: SandboxOptions,
  ) {
    this.repository = path.join(plane.folder, 'repository');
    this.git = new Git(this.repository, path.join(plane.folder, 'deployed'));
    this.napwakeKubeconfig = plane.writeKubeconfig('napwake', {
      token: napwakeToken,
    });
    this.tools = createStandIns(plane, this.git.clone);
    this.network = network;
    setMaxListeners(0, this.#stopping.signal);
    const all = {
      hello: helloProgram,
      chain: chainProgram(plane.api, network),
      'napwake-doorman': doormanProgram(plane),
      ...programs,
    };
    this.#node = new Node(plane.api, network, all, this.#reporter('node'));
  }

  /** The GitOps stand-ins act only when a test tells them to, or after `runSamples`. */
  static async start(options: SandboxOptions): Promise<Sandbox> {
    const plane = await ControlPlane.start(options);
    try {
      await installKinds(plane);
      const { minor } = await plane.api.send<{ minor: string }>(
        'GET',
        '/version',
      );
      const doorman = options.doorman && {
        admissionPolicy: Number(minor) >= 30,
        enabled: true,
        image: 'napwake-doorman',
        replicas: 1,
        ...options.doorman,
      };
      // The CRDs come first, since helm's --wait would wait for a doorman that has no node yet.
      if (options.values && 'kinds' in options.values)
        await installNapwake(plane);
      const sandbox = new Sandbox(
        plane,
        await installNapwake(plane, { ...options.values, doorman }),
        options,
      );
      const node = sandbox.#node;
      await sandbox.git.init();
      if (options.controllers !== false)
        sandbox.#repeat('kubelet', 250, () =>
          startPendingPods(plane.api, pod => node.runs(pod)),
        );
      if (options.values && 'shrink' in options.values)
        sandbox.#repeat('kubelet', 250, () =>
          reportResizes(plane.api, sandbox.#stopping.signal),
        );
      if (options.values && 'kinds' in options.values)
        sandbox.#repeat('CloudNativePG', 500, () =>
          runPostgresOperator(plane.api),
        );
      if (doorman) {
        await node.register();
        sandbox.#repeat('node', 200, () => node.runOnce());
      }
      return sandbox;
    } catch (error) {
      await plane.stop();
      throw error;
    }
  }

  /** `address` takes the place of the samples' made-up Git host. */
  async runSamples(address?: string): Promise<void> {
    cpSync(path.join(PACKAGE_FOLDER, 'repository'), this.repository, {
      recursive: true,
    });
    const objects = path.join(this.repository, 'cluster');
    for (const file of address
      ? readdirSync(objects).map(name => path.join(objects, name))
      : [])
      writeFileSync(
        file,
        readFileSync(file, 'utf8').replaceAll(
          'https://git.example.com',
          `${address}`,
        ),
      );
    await this.git.commit('Add the samples');
    const bootstrap = new Bootstrap(
      this.plane.api,
      new Repository(this.git.clone),
    );
    await bootstrap.runOnce();
    this.#repeat('samples', 2000, () => addSampleRhythm(this.plane.api));
    this.#repeat('pipeline', 1000, () =>
      this.git.pull().then(() => bootstrap.runOnce()),
    );
    await Promise.all(Object.values(this.tools).map(tool => tool.runOnce()));
    for (const [name, tool] of Object.entries(this.tools))
      this.#repeat(name, 1000, () => tool.runOnce());
    this.#repeat('metrics', 2000, () => reportMetrics(this.plane.api));
    this.#repeat('KEDA', 2000, () => runKeda(this.plane.api));
  }

  /** From then on a merge there is deployed, and a commit here shows there. */
  async hostOn(gitea: Gitea): Promise<void> {
    await gitea.start();
    await this.git.exchangeWith(gitea.cloneUrl);
    this.#repeat('push', 2000, () => this.git.exchangeWith(gitea.cloneUrl));
  }

  /** Returns a port on loopback that leads to the Service. */
  async expose(servicePort: ServicePort): Promise<number> {
    const server = await exposeService(
      this.plane.api,
      this.network,
      servicePort,
    );
    this.#stopping.signal.addEventListener('abort', () => server.close());
    return (server.address() as AddressInfo).port;
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.all(this.#loops);
    await this.#node.stopAll();
    await this.plane.stop();
  }

  #reporter(name: string): (error: Error) => void {
    let lastReported = '';
    return error => {
      // An object that changed or went away meanwhile is dealt with on the next turn.
      const passing =
        (error instanceof ApiError && [404, 409].includes(error.status)) ||
        'code' in error;
      if (
        !passing &&
        !this.#stopping.signal.aborted &&
        error.message !== lastReported
      )
        process.stderr.write(`Simulated ${name}: ${error.message}\n`);
      lastReported = error.message;
    };
  }

  #repeat(name: string, interval: number, work: () => Promise<void>): void {
    const { signal } = this.#stopping;
    const report = this.#reporter(name);
    const loop = async () => {
      while (!signal.aborted) {
        await work().catch(report);
        await sleep(interval, undefined, { signal }).catch(() => {});
      }
    };

    this.#loops.push(loop());
  }
}
