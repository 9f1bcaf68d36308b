import { freePorts } from '@napwake/sandbox';
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { root } from '../harness/root';
import { eventually } from '../harness/waiting';

const PORT = 8080;
const FOLDER = '/tmp/git';
const SERVER = path.join(root, 'test/conformance/gitServer.js');

/** A Git server in the cluster, for the tools that pull. Node's full image has git. */
export async function startGitPod({ api, kubectl }, namespace) {
  const metadata = { name: 'git', namespace, labels: { app: 'git' } };
  const program = readFileSync(SERVER, 'utf8');
  await api.create({
    apiVersion: 'v1',
    kind: 'ConfigMap',
    metadata,
    data: { 'server.js': program },
  });
  await api.create({
    apiVersion: 'v1',
    kind: 'Service',
    metadata,
    spec: { selector: metadata.labels, ports: [{ port: PORT }] },
  });
  const container = {
    name: 'git',
    image: 'node:24',
    command: ['node', '/program/server.js', FOLDER, String(PORT)],
    env: [
      {
        name: 'POD_IP',
        valueFrom: { fieldRef: { fieldPath: 'status.podIP' } },
      },
    ],
    readinessProbe: { tcpSocket: { port: PORT }, periodSeconds: 1 },
    volumeMounts: [{ name: 'program', mountPath: '/program' }],
  };
  // The namespace may not have its service account yet.
  await eventually(() =>
    api.create({
      apiVersion: 'v1',
      kind: 'Pod',
      metadata,
      spec: {
        containers: [container],
        volumes: [{ name: 'program', configMap: { name: 'git' } }],
      },
    }),
  );
  await kubectl([
    'wait',
    '-n',
    namespace,
    'pod/git',
    '--for=condition=Ready',
    '--timeout=5m',
  ]);
  const inPod = (script, input) =>
    kubectl(
      ['exec', '-i', '-n', namespace, 'git', '--', 'sh', '-ec', script],
      input,
    );
  return {
    url: `http://git.${namespace}.svc:${PORT}`,
    /** `bundle` returns what `git bundle create` wrote. */
    push: (name, bundle) =>
      inPod(
        `git init --bare --initial-branch=main ${FOLDER}/${name}.git; cat >/tmp/${name}; git -C ${FOLDER}/${name}.git fetch /tmp/${name} +main:main`,
        bundle(),
      ),
  };
}

/** For tools that run as processes on this machine. It serves the repositories where they are. */
export async function startGitProcess(folder) {
  const [port] = await freePorts(1);
  const server = spawn(process.execPath, [SERVER, folder, String(port)]);
  const url = `http://127.0.0.1:${port}`;
  await eventually(() => fetch(url));
  return { url, stop: () => server.kill() };
}
