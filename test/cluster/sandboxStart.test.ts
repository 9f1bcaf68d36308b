import { installKinds } from '@napwake/sandbox';

// Simulated, since a real CRD is without conditions for only a moment.
it('the sandbox waits for a CRD that has no conditions yet', async () => {
  const established = status => [{ type: 'Established', status }];
  const answers = [null, established('False'), established('True')];
  const list = async () => [{ status: { conditions: answers.shift() } }];
  await installKinds({ api: { list } }, []);
  expect(answers).toEqual([]);
});
