import { Assessment, PlacedGap, Verdict, WorkloadRef } from '@napwake/core';
import { version } from '../../package.json';
import { label } from '../session/terminal';

/** A workload that is checked, with the place to look at. */
export type Checked = WorkloadRef &
  Pick<Assessment, 'tool' | 'verdict' | 'reason' | 'missing'> & {
    environment: string;
    cluster?: string;
    /** The baseline has it. */
    accepted?: true;
    deployedBy: string;
    file: string;
    line: number;
    /** Of the tool's object. */
    owner?: { file: string; line: number };
  };

const RULES: Record<Exclude<Verdict, 'holds'>, string> = {
  reverts:
    'The GitOps tool will automatically wake this workload after Napwake pauses it.',
  'reverts-on-sync':
    'The GitOps tool will wake this workload at its next sync or deploy after Napwake pauses it.',
  unknown:
    'The repository does not show whether this workload will stay asleep after Napwake pauses it.',
};

const locationOf = ({ file, line }: { file: string; line: number }) => ({
  physicalLocation: {
    artifactLocation: {
      uri: file.split('/').map(encodeURIComponent).join('/'),
      uriBaseId: '%SRCROOT%',
    },
    region: { startLine: line },
  },
});

/** Brackets make links in a SARIF message, and braces placeholders. */
const asText = (text: string) => ({
  text: text.replace(/[[\]\\]/g, '\\$&').replace(/[{}]/g, '$&$&'),
});

export const sarifOf = (
  results: Checked[],
  gaps: (PlacedGap & { accepted?: true })[],
  failing: Verdict[],
) => ({
  $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
  version: '2.1.0',
  runs: [
    {
      tool: {
        driver: {
          name: 'Napwake',
          version,
          rules: Object.entries(RULES).map(([id, text]) => ({
            id,
            shortDescription: { text },
          })),
        },
      },
      invocations: [
        {
          executionSuccessful: true,
          toolExecutionNotifications: [
            ...new Map(gaps.map(gap => [gap.text, gap])).values(),
          ].map(({ text, accepted }) => ({
            level: failing.length > 0 && !accepted ? 'error' : 'note',
            message: asText(text),
          })),
        },
      ],
      results: results
        .filter(({ verdict, accepted }) => verdict !== 'holds' && !accepted)
        .map(one => ({
          ruleId: one.verdict,
          level: failing.includes(one.verdict) ? 'error' : 'warning',
          message: asText(`${label(one)} (${one.environment}): ${one.reason}`),
          locations: [locationOf(one)],
          relatedLocations: one.owner && [
            {
              id: 1,
              ...locationOf(one.owner),
              message: asText(one.deployedBy),
            },
          ],
        })),
    },
  ],
});
