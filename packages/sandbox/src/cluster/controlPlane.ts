import { dump } from 'js-yaml';
import { generateKeyPairSync, randomBytes } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Api } from './api';
import { Daemon } from './daemon';
import { freePorts } from './ports';
import { runProgram } from './programs';

export interface ControlPlaneOptions {
  /** Emptied first. */
  folder: string;
  /** Without kube-controller-manager there are no ReplicaSets or Pods. */
  controllers?: boolean;
  /** The rules of an audit policy. With them, the API server writes `auditLog`. */
  auditRules?: object[];
  /** The authority whose client certificates the API server accepts. */
  clientCaFile?: string;
}

const flags = (values: Record<string, string | number | boolean>) =>
  Object.entries(values).map(([name, value]) => `--${name}=${value}`);

/** Real etcd, kube-apiserver and kube-controller-manager, on loopback. */
export class ControlPlane {
  api!: Api;
  adminKubeconfig = '';
  server = '';
  readonly #token = randomBytes(24).toString('hex');
  #etcdUrl = '';
  #etcd?: Daemon;
  #apiServer?: Daemon;
  #controllerManager?: Daemon;

  private constructor(
    readonly folder: string,
    private readonly options: ControlPlaneOptions,
  ) {}

  static async start(options: ControlPlaneOptions): Promise<ControlPlane> {
    const { folder, controllers = true } = options;
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const plane = new ControlPlane(folder, options);
    try {
      await plane.#start(controllers);
      return plane;
    } catch (error) {
      await plane.stop();
      throw error;
    }
  }

  get caFile(): string {
    return path.join(this.folder, 'certs/apiserver.crt');
  }

  get auditLog(): string {
    return path.join(this.folder, 'audit.log');
  }

  /** Keeps kubectl and helm away from the user's own kubeconfig and caches. */
  get env(): NodeJS.ProcessEnv {
    const home = path.join(this.folder, 'home');
    return {
      KUBECONFIG: this.adminKubeconfig,
      KUBECACHEDIR: home,
      KUBERC: 'off',
      HELM_CACHE_HOME: home,
      HELM_CONFIG_HOME: home,
      HELM_DATA_HOME: home,
    };
  }

  kubectl(args: string[], input?: string): Promise<string> {
    return runProgram('kubectl', args, { input, env: this.env });
  }

  helm(args: string[], input?: string): Promise<string> {
    return runProgram('helm', args, { input, env: this.env });
  }

  writeKubeconfig(
    name: string,
    user: object,
    server = this.server,
    context = 'sandbox',
  ): string {
    const file = path.join(this.folder, `${name}.kubeconfig`);
    const config = {
      apiVersion: 'v1',
      kind: 'Config',
      'current-context': context,
      contexts: [{ name: context, context: { cluster: context, user: name } }],
      clusters: [
        {
          name: context,
          cluster: { server, 'certificate-authority': this.caFile },
        },
      ],
      users: [{ name, user }],
    };
    writeFileSync(file, dump(config), { mode: 0o600 });
    return file;
  }

  async startApiServer(): Promise<void> {
    const args = flags({
      'etcd-servers': this.#etcdUrl,
      'cert-dir': 'certs',
      'bind-address': '127.0.0.1',
      'advertise-address': '127.0.0.1',
      'secure-port': new URL(this.server).port,
      'endpoint-reconciler-type': 'none',
      'service-account-key-file': 'service-accounts.key',
      'service-account-signing-key-file': 'service-accounts.key',
      'service-account-issuer': 'https://sandbox',
      'service-cluster-ip-range': '10.96.0.0/16',
      'token-auth-file': 'tokens.csv',
      'client-ca-file': this.options.clientCaFile ?? '',
      'authorization-mode': 'RBAC',
      ...this.#auditFlags(),
    });
    this.#apiServer = new Daemon('kube-apiserver', args, this.folder);
    await this.#apiServer.untilReady(async () => {
      // The server writes its certificate as it starts.
      const ca = readFileSync(this.caFile, 'utf8');
      if (ca.trimEnd().endsWith('-----'))
        this.api ??= new Api(this.server, this.#token, ca);
      await this.api.send('GET', '/readyz');
    });
  }

  async stopApiServer(): Promise<void> {
    await this.#apiServer?.stop();
  }

  /** Drops all of etcd's history, so that no old resource version can be read. */
  async compactEtcd(): Promise<void> {
    const call = async (route: string, body: object) => {
      const response = await fetch(`${this.#etcdUrl}/v3/kv/${route}`, {
        method: 'POST',
        body: JSON.stringify(body),
      });
      if (!response.ok) throw new Error(`etcd: ${await response.text()}`);
      return (await response.json()) as { header: { revision: string } };
    };
    const { header } = await call('put', { key: btoa('compaction') });
    await call('compaction', { revision: header.revision });
  }

  async stop(): Promise<void> {
    await Promise.all(
      [this.#controllerManager, this.#apiServer, this.#etcd].map(daemon =>
        daemon?.stop(),
      ),
    );
    await this.api?.close();
  }

  #auditFlags(): Record<string, string | number> {
    if (!this.options.auditRules) return {};
    const policy = {
      apiVersion: 'audit.k8s.io/v1',
      kind: 'Policy',
      omitStages: ['RequestReceived'],
      omitManagedFields: true,
      rules: this.options.auditRules,
    };
    writeFileSync(path.join(this.folder, 'audit.yaml'), dump(policy));
    return {
      'audit-policy-file': 'audit.yaml',
      'audit-log-path': this.auditLog,
      'audit-log-maxsize': 10_000,
    };
  }

  async #start(controllers: boolean): Promise<void> {
    const [clientPort, peerPort, securePort] = await freePorts(3);
    this.#etcdUrl = `http://127.0.0.1:${clientPort}`;
    this.server = `https://127.0.0.1:${securePort}`;
    const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
    writeFileSync(
      path.join(this.folder, 'service-accounts.key'),
      privateKey.export({ type: 'pkcs1', format: 'pem' }),
    );
    writeFileSync(
      path.join(this.folder, 'tokens.csv'),
      `${this.#token},admin,1,"system:masters"\n`,
    );
    this.adminKubeconfig = this.writeKubeconfig('admin', {
      token: this.#token,
    });

    const peerUrl = `http://127.0.0.1:${peerPort}`;
    const etcdArgs = flags({
      'data-dir': 'etcd',
      'listen-client-urls': this.#etcdUrl,
      'advertise-client-urls': this.#etcdUrl,
      'listen-peer-urls': peerUrl,
      'initial-advertise-peer-urls': peerUrl,
      'initial-cluster': `default=${peerUrl}`,
      'unsafe-no-fsync': true,
    });
    this.#etcd = new Daemon('etcd', etcdArgs, this.folder);
    await this.#etcd.untilReady(() => fetch(`${this.#etcdUrl}/health`));
    await this.startApiServer();
    if (!controllers) return;

    const managerArgs = flags({
      kubeconfig: this.adminKubeconfig,
      'leader-elect': false,
      'secure-port': 0,
      'service-account-private-key-file': 'service-accounts.key',
      'root-ca-file': this.caFile,
      controllers: '*,-nodelifecycle',
      'kube-api-qps': 200,
      'kube-api-burst': 400,
    });
    this.#controllerManager = new Daemon(
      'kube-controller-manager',
      managerArgs,
      this.folder,
    );
    await this.#controllerManager.untilReady(() =>
      this.api.send(
        'GET',
        '/api/v1/namespaces/default/serviceaccounts/default',
      ),
    );
  }
}
