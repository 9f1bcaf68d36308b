import { BUILT_IN_KINDS, readWorkload } from '@napwake/core';
import { whyRefused } from './allowance';

const atZero = status => ({
  cluster: { mayWriteIn: () => true },
  resource: { status },
  workload: readWorkload(BUILT_IN_KINDS[0], {
    metadata: {
      name: 'api',
      namespace: 'staging',
      uid: '1',
      resourceVersion: '1',
    },
    spec: { replicas: 0, template: { spec: { containers: [] } } },
  }),
});

it("leaves a wake to the controller while a zero may be a tool's echo", () => {
  const lastPause = { replicas: 3 };
  expect(whyRefused(atZero({ lastPause }), 'wake')).toBeUndefined();
  expect(whyRefused(atZero({}), 'wake')).toMatchObject({ code: 'not-ours' });
});
