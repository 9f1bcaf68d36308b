import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { CLUSTERS, SET_FILES, setOf, setsWith } from '../edits/sets';
import { eventually } from '../harness/waiting';
import { cluster, has, isReal, namespace } from './stage';

if (isReal && has('applicationSet'))
  it('sets: the controller makes the Applications that check expects', async () => {
    const { api, argoNamespace, repository, git, url } =
      await cluster.forService(`${namespace}-sets`);
    for (const [name, text] of Object.entries({
      ...SET_FILES,
      'api/none.txt': '',
    })) {
      mkdirSync(path.dirname(path.join(repository, name)), { recursive: true });
      writeFileSync(path.join(repository, name), text);
    }
    await git.commit('Add the teams');
    const rows = Object.entries(
      setsWith(spec => ({ git: { repoURL: url, revision: 'main', ...spec } })),
    );
    const objects = [
      ...CLUSTERS.map(secret => ({
        ...secret,
        metadata: { ...secret.metadata, namespace: argoNamespace },
      })),
      ...rows.map(([, row], at) =>
        setOf(`${namespace}-${at}`, argoNamespace, url, row),
      ),
    ];
    try {
      for (const object of objects) await api.create(object);
      await eventually(async () => {
        const apps = await api.list({
          apiVersion: 'argoproj.io/v1alpha1',
          kind: 'Application',
        });
        const madeBy = set =>
          apps
            .filter(
              ({ metadata }) => metadata.ownerReferences?.[0].name === set,
            )
            .map(
              ({ metadata, spec }) =>
                `${metadata.name.slice(set.length + 1)} ${spec.destination.namespace}`,
            )
            .sort();
        expect(
          rows.map(([name], at) => [name, madeBy(`${namespace}-${at}`)]),
        ).toEqual(rows.map(([name, row]) => [name, row.at(-1)]));
      });
    } finally {
      await Promise.allSettled(objects.map(object => api.delete(object)));
    }
  });
