import { JqEvaluator } from './evaluator';

jest.setTimeout(60_000);
const jq = new JqEvaluator();
afterAll(() => jq.close());

const input = { spec: { replicas: 2, paused: false } };
const run = (expression, inputs = [input]) =>
  jq.settle(() => jq.delete(expression, inputs));

it('is pending at first, and then gives what del() leaves of each input', async () => {
  expect(jq.delete('.spec.replicas', [input])).toEqual({ state: 'pending' });
  expect(await run('.spec.replicas')).toEqual({
    state: 'done',
    outputs: [{ spec: { paused: false } }],
  });
});

it('repeats a slow pass whose answer came while it ran', async () => {
  const answer = await jq.settle(async () => {
    const early = jq.delete('.spec.slow', [input]);
    await run('.spec.slow');
    return early;
  });
  expect(answer.state).toBe('done');
});

it("neither waits nor repeats a pass for another caller's answers", async () => {
  await run('.spec.known');
  jq.delete('.spec.other', [input]);
  const pass = jest.fn(() => jq.delete('.spec.known', [input]));
  expect((await jq.settle(pass)).state).toBe('done');
  expect(pass).toHaveBeenCalledTimes(1);
  expect(jq.delete('.spec.other', [input]).state).toBe('pending');
});

it('keeps apart the answers for inputs that it evaluates together', async () => {
  const counts = Array.from({ length: 450 }, (_, replicas) => replicas);
  const answers = await jq.settle(() =>
    counts.map(replicas =>
      jq.delete('select(.spec.replicas % 2 == 0) | .spec.replicas', [
        { spec: { replicas } },
      ]),
    ),
  );
  expect(answers.map(({ outputs }) => outputs[0].spec.replicas)).toEqual(
    counts.map(count => (count % 2 ? count : undefined)),
  );
});

it.each([
  ['.spec.[', /syntax error/],
  ['.spec.replicas.deeper', /Cannot index number/],
  ['halt', /no single result/],
  [`.${'a'.repeat(5000)}`, /longer than 4096/],
])('%.20s fails with its cause', async (expression, why) => {
  expect(await run(expression)).toEqual({
    state: 'failed',
    why: expect.stringMatching(why),
  });
});

it('an expression that never ends is stopped, and the next one works', async () => {
  expect(await run('until(false; .)')).toEqual({
    state: 'failed',
    why: 'it did not finish in time',
  });
  expect(await run('.spec')).toEqual({ state: 'done', outputs: [{}] });
});
