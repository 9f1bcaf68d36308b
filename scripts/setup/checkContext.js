// Fails, with the cause, unless the kubeconfig has the context that is named.
const {
  openKubeconfig,
} = require('../../packages/kube/src/connection/kubeconfig');

try {
  openKubeconfig(undefined, process.argv[2]);
} catch (error) {
  console.error(/** @type {Error} */ (error).message);
  process.exitCode = 1;
}
