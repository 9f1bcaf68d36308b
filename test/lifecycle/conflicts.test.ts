import { builtInTools } from '@napwake/core';
import { kustomization } from '../harness/objects';
import { HOUR, MINUTE } from '../harness/waiting';
import { onboarded } from './onboarded';

const NEVER = { 'idle-after': 'never' };
const sourceOf = kind =>
  builtInTools.objects.find(source => source.kind === kind);

/** A pause that `manager` has undone, and a second one that stands. */
function pausedAgain(manager, labels = {}, objects = []) {
  const scene = onboarded(NEVER, {
    labels: { 'napwake.dev/managed': 'true', ...labels },
  });
  const { world, api, ask, then } = scene;
  const put = (...all) =>
    (world.objects = all.map(object => [sourceOf(object.kind), object]));
  put(...objects);
  const undo = (by = manager) => then(() => api.apply(by, 3, world.now));
  undo();
  ask('pause');
  undo();
  ask('pause');
  return {
    ...scene,
    put,
    undo,
    verdict: () => world.observe(api).gitops().verdict,
  };
}

describe('a writer that is no tool', () => {
  it('is a conflict by name from the second time, with the same back-off as for Git', () => {
    const { world, api, then, pass } = onboarded({ 'idle-after': '5m' });
    const undo = () => then(() => api.apply('acme-operator', 3, world.now));
    expect([pass(6 * MINUTE), undo(), api.status.conflict]).toEqual([
      0,
      3,
      undefined,
    ]);
    expect([pass(7 * MINUTE), undo()]).toEqual([0, 3]);
    expect(api.condition('GitOpsConflict').message).toMatch(
      /^acme-operator scaled it back up .* stop acme-operator from setting spec.replicas/,
    );
    expect([pass(59 * MINUTE), pass(2 * MINUTE)]).toEqual([3, 0]);
    pass(3 * HOUR);
    expect(world.observe(api).gitops()).toMatchObject({
      tool: null,
      toolName: 'acme-operator',
      verdict: 'unknown',
    });
    expect(api.condition('GitOpsConflict').status).toBe('True');
  });

  it.each([
    ['within seconds', 5000, 'unknown'],
    ['after some minutes, as a person does', 5 * MINUTE, undefined],
  ])('that leaves no name, and acts %s', (_when, delay, tool) => {
    const { api, ask, then, pass } = onboarded(NEVER);
    for (let time = 0; time < 2; time++) {
      ask('pause');
      pass(delay);
      then(() => api.scale(2));
    }
    expect(api.status.conflict?.tool).toBe(tool);
  });

  it('is no conflict when it deploys a new version each time', () => {
    const { world, api, ask, then } = onboarded(NEVER);
    for (let time = 0; time < 2; time++) {
      ask('pause');
      then(() => [api.deploy(), api.apply('kubectl', 2, world.now)]);
    }
    expect(api.status.conflict).toBeUndefined();
  });
});

describe('time', () => {
  const FLUX = {
    'kustomize.toolkit.fluxcd.io/name': 'shop',
    'kustomize.toolkit.fluxcd.io/namespace': 'flux-system',
  };
  const ranAt = (time, spec = {}) =>
    kustomization(spec, {
      conditions: [
        {
          type: 'Ready',
          status: 'True',
          lastTransitionTime: new Date(time).toISOString(),
        },
      ],
    });
  const underFlux = spec =>
    pausedAgain('kustomize-controller', FLUX, [ranAt(0, spec)]);
  const outcome = ({ verdict, reasons }) => [
    verdict(),
    reasons().includes('GitOpsConflictResolved'),
  ];

  it('proves that a pause holds while Flux runs', () => {
    const scene = underFlux();
    scene.put(ranAt(scene.world.now + 50 * MINUTE));
    scene.pass(59 * MINUTE);
    expect(outcome(scene)).toEqual(['reverts', false]);
    scene.pass(2 * MINUTE);
    expect(outcome(scene)).toEqual(['holds', true]);
  });

  it('proves nothing while its controller does not run', () => {
    const scene = underFlux();
    scene.pass(3 * HOUR);
    expect(outcome(scene)).toEqual(['reverts', false]);
  });

  it.each([0, 30])(
    'proves nothing if the Kustomization is suspended from minute %i, even once it is resumed',
    minute => {
      const scene = underFlux({ suspend: minute === 0 });
      scene.pass(minute * MINUTE);
      scene.put(ranAt(scene.world.now, { suspend: true }));
      scene.pass(2 * HOUR);
      expect(outcome(scene)).toEqual(['reverts-on-sync', false]);
      scene.put(ranAt(scene.world.now));
      scene.pass(MINUTE);
      expect(outcome(scene)).toEqual(['reverts', false]);
    },
  );

  it('proves nothing about kapp, whose conflict lapses after a week without being called resolved', () => {
    const scene = pausedAgain('kapp-linux-amd64');
    scene.pass(2 * HOUR);
    expect([...outcome(scene), scene.api.status.conflict.tool]).toEqual([
      'unknown',
      false,
      'kapp',
    ]);
    scene.jumpTo('2030-01-15T00:00:00Z');
    expect([
      ...outcome(scene),
      scene.api.condition('GitOpsConflict'),
    ]).toMatchObject([
      'unknown',
      false,
      { status: 'False', reason: 'NotRepeated' },
    ]);
  });

  it('does not say that the fix is in when the pause was undone in spite of it', () => {
    const ignoring = ranAt(0, { ignore: [{ paths: ['/spec/replicas'] }] });
    const scene = pausedAgain('kustomize-controller', FLUX, [ignoring]);
    // So long after the pause, it is no echo.
    scene.pass(10 * MINUTE);
    scene.undo();
    expect([
      scene.verdict(),
      scene.api.condition('GitOpsConflict').message,
    ]).toEqual([
      'unknown',
      expect.stringContaining('configuration that explains why'),
    ]);
  });
});

it('an earlier time in managedFields, which a scale leaves behind, is no deploy', () => {
  const { api, world, then } = pausedAgain('kustomize-controller');
  const afterApplyAt = time => {
    then(
      () =>
        (api.applied = { ...api.applied, time: new Date(time).toISOString() }),
    );
    return [
      api.status.evidence.survivedApply,
      world.observe(api).gitops().missing,
    ];
  };
  expect(afterApplyAt(world.now - HOUR)).toEqual([
    undefined,
    ['omit-replicas'],
  ]);
  expect(afterApplyAt(world.now + MINUTE)).toEqual([true, []]);
});

describe('a pause that a tool has undone', () => {
  function undoneBy(manager, settings = {}, act = _scene => {}) {
    const scene = onboarded(settings, { replicas: 3, ready: 3 });
    const { world, api, ask, then } = scene;
    const apply = () => api.apply(manager, 3, world.now - HOUR);
    then(apply);
    ask('pause');
    then(() => {
      act(scene);
      apply();
    });
    return scene;
  }

  it('is no conflict under plain Helm', () => {
    const { api } = undoneBy('helm');
    expect(api.status).toMatchObject({
      phase: 'Running',
      lastScaledUp: { fieldManager: 'helm' },
    });
    expect(api.condition('GitOpsConflict')).toBeUndefined();
  });

  it("has the time at which it was seen, and not the manager's own", () => {
    const { api, world } = undoneBy('kluctl', {}, scene =>
      scene.pass(5 * MINUTE),
    );
    expect(Date.parse(api.status.lastScaledUp.time)).toBe(world.now);
  });

  it('is a conflict, and no wake of ours, when a deploy comes with it', () => {
    const { api } = undoneBy('kluctl', {}, scene => scene.api.deploy());
    expect(api.status).toMatchObject({ conflict: { tool: 'kluctl' } });
  });

  it('is a conflict from a floor too', () => {
    const { api } = undoneBy('kustomize-controller', { 'sleep-replicas': '1' });
    expect(api.status).toMatchObject({
      phase: 'Running',
      conflict: { tool: 'flux' },
    });
    expect(
      api.events.find(({ reason }) => reason === 'ScaledUp').message,
    ).toContain('from 1 to 3');
  });

  it('is made again after the hour only if it is still unused', () => {
    const { api, pass } = undoneBy('argocd-controller');
    api.isBusy = true;
    expect([pass(2 * HOUR), api.status.message]).toEqual([
      3,
      expect.stringContaining('in use'),
    ]);
  });

  it('is made again at once for a person, who gets a warning', () => {
    const { api, ask } = undoneBy('argocd-controller');
    expect([ask('pause'), api.status.answers.pause.warning]).toEqual([
      0,
      expect.stringContaining('Argo CD'),
    ]);
  });

  it('stays a conflict while later pauses end too soon to prove anything', () => {
    const { api, ask, pass, then } = undoneBy('argocd-controller', {
      'idle-after': 'never',
    });
    for (const end of [() => ask('wake'), () => then(() => api.scale(3))]) {
      ask('pause');
      pass(40 * MINUTE);
      end();
      expect(api.status.phase).toBe('Running');
    }
    expect([pass(2 * HOUR), api.condition('GitOpsConflict').status]).toEqual([
      3,
      'True',
    ]);
  });
});
