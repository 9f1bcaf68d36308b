export { Api } from './cluster/api';
export { Daemon } from './cluster/daemon';
export { installNapwake, tokenFor } from './cluster/install';
export { freePorts } from './cluster/ports';
export { installKinds } from './cluster/standInKinds';
export { runKeda } from './nodes/keda';
export { reportMetrics } from './nodes/metrics';
export { endpointsOf } from './nodes/network';
export { Sandbox } from './sandbox';
export { kustomize, Repository } from './tools/repository';

export { reportRunning, startPendingPods } from './nodes/kubelet';
export { runPostgresOperator } from './nodes/postgresOperator';
export { Git } from './tools/git';

export { findProgram } from './cluster/programs';
export { GitHost } from './tools/gitHost';
