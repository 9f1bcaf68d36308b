import { figure } from '../measuring';
import { measureCalls } from './calls';
import { measureCommands } from './commands';
import { measurePages } from './pages';
import { startFleet } from './rig';

const [USUAL, LARGE] = [1000, 10_000];

async function* measureSize(size) {
  const fleet = await startFleet(size);
  try {
    for (const measure of [measureCalls, measureCommands, measurePages])
      for await (const one of measure(fleet))
        yield { ...one, name: `With ${size}: ${one.name}` };
  } finally {
    await fleet.remove();
  }
}

/** What people wait for, through each interface and at two sizes. */
export async function* measureFleet() {
  const usual = await Array.fromAsync(measureSize(USUAL));
  yield* usual;
  const large = await Array.fromAsync(measureSize(LARGE));
  yield* large;
  const [worst] = large
    .map(({ name, value }, at) => ({ name, growth: value / usual[at].value }))
    .sort((a, b) => b.growth - a.growth);
  yield figure(
    `The largest growth (${worst.name})`,
    worst.growth,
    'times',
    LARGE / USUAL,
  );
}
