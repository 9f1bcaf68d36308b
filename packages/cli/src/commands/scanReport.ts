import {
  Assessment,
  builtInTools,
  isGitOps,
  kindAndName,
  Said,
  Verdict,
  Workload,
} from '@napwake/core';
import { indented, label, table } from '../session/terminal';
import { Moves, reportMoves } from './movingIn';
import { AFTER_A_PAUSE } from '../session/verdictWords';

/** `--fail-on` takes one of these, and means it or worse. */
export const FAILING_VERDICTS: Verdict[] = [
  'reverts',
  'reverts-on-sync',
  'unknown',
];

export const failingFrom = (verdict: Verdict | undefined) =>
  verdict
    ? FAILING_VERDICTS.slice(0, FAILING_VERDICTS.indexOf(verdict) + 1)
    : [];

type Finding = {
  workload: Workload;
  gitops: Assessment;
  otherScalers: Moves;
  losses: Said[];
};

function explain(
  { gitops: { verdict, reason, checklist, tugOfWar, fixes, advice } }: Finding,
  withFixes: boolean,
): string[] {
  const shown = (withFixes ? fixes : []).flatMap(
    ({ title, where, yaml, sideEffects }) => [
      '',
      `    Fix: ${title}. ${where}:`,
      ...indented(yaml, 6),
      ...sideEffects.map(effect => `    Note: ${effect}`),
    ],
  );
  const sentences = [
    verdict === 'holds' && !withFixes ? undefined : reason,
    ...checklist.flatMap(({ done, action }) =>
      done ? [] : `To do: ${action}.`,
    ),
    tugOfWar?.message,
    advice?.message,
  ];
  if (advice && withFixes)
    shown.push('', `    ${advice.where}:`, ...indented(advice.yaml, 6));
  return [
    ...sentences.flatMap(sentence => (sentence ? indented(sentence, 4) : [])),
    ...shown,
    ...(shown.length > 0 ? [''] : []),
  ];
}

function reportLosses(findings: Finding[]): string[] {
  const lines = findings.flatMap(({ workload, losses }) =>
    losses.length > 0
      ? [
          `  ${label(workload)}`,
          ...losses.flatMap(({ message }) => indented(message, 4)),
        ]
      : [],
  );
  return lines.length > 0
    ? [
        'Napwake will not pause these by itself, because that would destroy something',
        ...lines,
        '',
      ]
    : [];
}

export function report(findings: Finding[], withFixes: boolean): string[] {
  const others = {
    id: null,
    name: 'Other programs that change these workloads',
    isPassive: false,
  };
  const groups = [...builtInTools.all, others].flatMap(tool => {
    const group = findings.filter(
      ({ gitops }) => gitops.tool === tool.id && (tool.id || isGitOps(gitops)),
    );
    if (group.length === 0) return [];
    const [heading, ...rows] = table([
      ['NAMESPACE', 'WORKLOAD', 'REPLICAS', 'AFTER A PAUSE'],
      ...group.map(({ workload, gitops }) => [
        workload.namespace,
        kindAndName(workload),
        String(workload.replicas),
        AFTER_A_PAUSE[gitops.verdict],
      ]),
    ]);
    const title = tool.isPassive
      ? `${tool.name} (for information: it sets replicas only when someone upgrades)`
      : tool.name;
    return [
      title,
      `  ${heading}`,
      ...group.flatMap((finding, index) => [
        `  ${rows[index]}`,
        ...explain(finding, withFixes),
      ]),
      '',
    ];
  });

  const count = (test: (gitops: Assessment) => boolean) =>
    findings.filter(({ gitops }) => test(gitops)).length;
  const counts = [
    ...[...FAILING_VERDICTS, 'holds' as const].map(
      verdict =>
        [
          count(gitops => isGitOps(gitops) && gitops.verdict === verdict),
          AFTER_A_PAUSE[verdict],
        ] as const,
    ),
    ...builtInTools.all
      .filter(({ isPassive }) => isPassive)
      .map(
        ({ id, name }) =>
          [
            count(gitops => gitops.tool === id && !isGitOps(gitops)),
            `deployed by ${name} alone`,
          ] as const,
      ),
    [
      count(gitops => gitops.tool === null && !isGitOps(gitops)),
      'not deployed by a GitOps tool',
    ] as const,
  ].filter(([number]) => number > 0);
  const summary =
    findings.length === 0
      ? 'No workloads found.'
      : `Workloads: ${counts.map(pair => pair.join(' ')).join(', ')}.`;
  return [
    ...groups,
    ...reportLosses(findings),
    ...reportMoves(findings),
    summary,
    ...(!withFixes && count(({ fixes }) => fixes.length > 0) > 0
      ? ['To see the fixes, name a workload or add --fixes.']
      : []),
  ];
}
