import path from 'node:path';
import { findProgram } from './cluster/programs';
import { Sandbox } from './sandbox';
import { GitHost } from './tools/gitHost';

// `npm start` runs this, and ends it after the portal. The daemons die with it.
async function main(folder: string) {
  process.on('SIGINT', () => {});
  const host = await GitHost.listen(path.join(folder, 'gitea'));
  process.send?.({ type: 'gitea', ...host.gitea.integration });
  const sandbox = await Sandbox.start({
    folder,
    doorman: {
      args: [
        '--page-name=The sample shop',
        '--page-accent=teal',
        '--page-shows-names',
      ],
    },
    values: {
      read: { nodes: true },
      shrink: { enabled: true },
      kinds: ['cloudnative-pg'],
    },
  });

  process.once('SIGTERM', () =>
    Promise.all([sandbox.stop(), host.stop()]).then(() => process.exit(0)),
  );
  // It is installed after the portal is up, so that nobody waits for it.
  process.on('message', ({ giteaFolder }: { giteaFolder: string }) => {
    process.env.PATH += `${path.delimiter}${giteaFolder}`;
    sandbox.hostOn(host.gitea).then(
      () =>
        process.stdout.write(
          `Gitea is ready, for pull requests: ${host.gitea.url}/shop/deploy\n`,
        ),
      error => process.stderr.write(`${error.message}\n`),
    );
  });
  await sandbox.runSamples(host.gitea.url);
  const { repository, plane } = sandbox;
  const urlOf = async (namespace: string, service: string) =>
    `http://127.0.0.1:${await sandbox.expose({ namespace, service, port: 'http' })}`;
  process.send?.({
    type: 'ready',
    repository,
    helloUrl: await urlOf('tools', 'hello'),
    marketUrl: await urlOf('market-staging', 'web'),
    adminKubeconfig: plane.adminKubeconfig,

    kubectl: findProgram('kubectl'),
  });
}

main(process.argv[2] ?? '.sandbox').catch(error => {
  process.stderr.write(`${error.message}\n`);
  process.exit(1);
});
