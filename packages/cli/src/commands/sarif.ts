import { Assessment, Verdict, WorkloadRef } from '@napwake/core';
import { version } from '../../package.json';
import { label } from '../session/terminal';

/** A workload that is checked, with the place to look at. */
export type Checked = WorkloadRef &
  Pick<Assessment, 'tool' | 'verdict' | 'reason' | 'missing'> & {
    cluster?: string;
    deployedBy: string;
    file: string;
    line: number;
    /** Of the tool's object. */
    owner?: { file: string; line: number };
  };

const RULES: Record<Exclude<Verdict, 'holds'>, string> = {
  reverts: 'The GitOps tool undoes a pause by itself.',
  'reverts-on-sync':
    'The GitOps tool undoes a pause at its next sync or deploy.',
  unknown: 'The repository does not tell whether a pause holds.',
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
  unchecked: string[],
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
          toolExecutionNotifications: unchecked.map(gap => ({
            level: 'note',
            message: asText(gap),
          })),
        },
      ],
      results: results
        .filter(({ verdict }) => verdict !== 'holds')
        .map(one => ({
          ruleId: one.verdict,
          level: failing.includes(one.verdict) ? 'error' : 'warning',
          message: asText(`${label(one)}: ${one.reason}`),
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
