import { Api, Daemon, installKinds } from '@napwake/sandbox';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { deployService } from '../harness/gitServices';
import { withSandbox } from '../harness/sandbox';
import { eventually } from '../harness/waiting';

const sandbox = withSandbox({ controllers: false });
afterEach(() => jest.restoreAllMocks());

// Simulated, since a real CRD is without conditions for only a moment.
it('the sandbox waits for a CRD that has no conditions yet', async () => {
  const established = status => [{ type: 'Established', status }];
  const answers = [null, established('False'), established('True')];
  const list = async () => [{ status: { conditions: answers.shift() } }];
  await installKinds({ api: { list } }, []);
  expect(answers).toEqual([]);
});

it('the kapp stand-in rebases again when somebody writes between its read and its write', async () => {
  const service = await deployService(sandbox, 'kapp');
  await service.applyFix({
    id: 'kapp-rebase-rule',
    yaml: JSON.stringify({
      apiVersion: 'kapp.k14s.io/v1alpha1',
      kind: 'Config',
      rebaseRules: [
        {
          path: ['spec', 'replicas'],
          type: 'copy',
          sources: ['existing', 'new'],
          resourceMatchers: [{ apiVersionKindMatcher: { kind: 'Deployment' } }],
        },
      ],
    }),
  });
  const replace = sandbox.api.replace.bind(sandbox.api);
  jest.spyOn(sandbox.api, 'replace').mockImplementationOnce(async (...args) => {
    await service.patch({ spec: { replicas: 0 } });
    return replace(...args);
  });

  await service.deploy();
  expect(await service.read()).toMatchObject({
    metadata: { annotations: { 'example.com/revision': '1' } },
    spec: { replicas: 0 },
  });
});

describe('with a simulated API server that drops connections', () => {
  async function send(method, drops) {
    let requests = 0;
    const server = createServer((request, response) =>
      ++requests > drops ? request.pipe(response) : request.socket.end(),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const api = new Api(`http://127.0.0.1:${server.address().port}`, '', '');
    const answer = await api
      .send(method, '/thing', { a: 1 })
      .catch(error => error.message);
    await api.close();
    server.close();
    return { answer, requests };
  }

  it.each([
    ['PATCH', 1, { a: 1 }, 2],
    ['PATCH', Infinity, 'PATCH /thing: other side closed', 3],
    ['POST', 1, 'POST /thing: other side closed', 1],
  ])('%s after %d drops gives %j', async (method, drops, answer, requests) => {
    expect(await send(method, drops)).toEqual({ answer, requests });
  });
});

describe('a server of the sandbox', () => {
  async function start(script) {
    const said = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
    const daemon = new Daemon('sh', ['-c', script], sandbox.plane.folder);
    await daemon.untilReady(async () => {});
    return { daemon, said };
  }

  it('says so when it crashes, with the cause and not the end of the stacks', async () => {
    writeFileSync(
      path.join(sandbox.plane.folder, 'crash'),
      `serving\nfatal error: out of memory\n${'goroutine\n'.repeat(1000)}`,
    );
    const { said } = await start('cat crash; exit 2');
    await eventually(() =>
      expect(said).toHaveBeenCalledWith(
        expect.stringMatching(
          /^sh ended by itself \(exit code 2\)\. From .*sh\.log:\nfatal error: out of memory\n/,
        ),
      ),
    );
  });

  it('says nothing when it is stopped', async () => {
    const { daemon, said } = await start('exec sleep 60');
    await daemon.stop();
    expect(said).not.toHaveBeenCalled();
  });
});
