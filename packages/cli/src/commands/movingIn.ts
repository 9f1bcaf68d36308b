import {
  ANNOTATION_PREFIX,
  kindAndName,
  otherScalersOf,
  toYaml,
  Workload,
} from '@napwake/core';
import { Inventory } from '../inventory/inventory';
import { indented } from '../session/terminal';

/** The other tools that put it to sleep, each with the annotations that mean the same to Napwake. */
export function movesOf(inventory: Inventory, workload: Workload) {
  const namespace = inventory.namespaces.get(workload.namespace);
  return otherScalersOf(inventory, workload, namespace).map(
    ({ translate, ...scaler }) => {
      const { settings, differences } = translate();
      const annotations = Object.fromEntries(
        Object.entries(settings).map(([name, value]) => [
          ANNOTATION_PREFIX + name,
          value,
        ]),
      );
      return { ...scaler, annotations, differences };
    },
  );
}

export type Moves = ReturnType<typeof movesOf>;

/** Workloads with the same advice share it. */
export function reportMoves(
  findings: { workload: Workload; otherScalers: Moves }[],
): string[] {
  const namesByAdvice = new Map<string, { move: Moves[0]; names: string[] }>();
  for (const { workload, otherScalers } of findings)
    for (const move of otherScalers) {
      const key = JSON.stringify(move);
      const group = namesByAdvice.get(key) ?? { move, names: [] };
      group.names.push(`${workload.namespace}/${kindAndName(workload)}`);
      namesByAdvice.set(key, group);
    }
  return [...namesByAdvice.values()].flatMap(({ move, names }) => [
    `Napwake leaves alone what ${move.tool} scales through ${move.through}:`,
    ...names.map(name => `  ${name}`),
    ...indented(`To move to Napwake: ${move.handOver}`, 4),
    ...(Object.keys(move.annotations).length > 0
      ? [
          '    These annotations do the same in Napwake:',
          ...indented(toYaml(move.annotations), 6),
        ]
      : []),
    ...move.differences.flatMap(text => indented(`Difference: ${text}`, 4)),
    '',
  ]);
}
