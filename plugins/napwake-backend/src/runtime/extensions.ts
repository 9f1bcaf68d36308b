import {
  ActivitySignal,
  GitHostProvider,
  PriceSource,
} from '@napwake/backstage-plugin-napwake-node';
import {
  catalogue,
  GitOpsToolRules,
  isAmong,
  OTHER_WRITERS_PAGE,
  quote,
  UNKNOWN_MANAGER,
  Values,
} from '@napwake/core';
import { describeError } from '@napwake/kube';

const fact = catalogue({
  'tool-failed': ({ tool, problem }: Values<'tool' | 'problem'>) =>
    `The rules of ${tool} failed: ${problem}.`,
});

/** A module's mistake must never stand in the way of a wake, or pass for "it holds". */
function guarded(tool: GitOpsToolRules): GitOpsToolRules {
  return {
    ...tool,
    recognise(subject) {
      try {
        return tool.recognise(subject);
      } catch {
        return true;
      }
    },
    judge(subject) {
      try {
        return tool.judge(subject);
      } catch (error) {
        const reason = fact('tool-failed', {
          tool: tool.name,
          problem: describeError(error),
        });
        return { verdict: 'unknown', reason, fixes: [], checklist: [] };
      }
    },
  };
}

/** What stands behind the extension points. Modules and the built-ins both add to it. */
export class Extensions {
  readonly signals: ActivitySignal[] = [];
  readonly tools: GitOpsToolRules[] = [];
  readonly priceSources: PriceSource[] = [];
  readonly gitHosts: GitHostProvider[] = [];

  readonly addSignal = (signal: ActivitySignal) =>
    void this.signals.push(signal);

  readonly addPriceSource = (source: PriceSource) =>
    void this.priceSources.push(source);

  readonly addGitHost = (provider: GitHostProvider) =>
    void this.gitHosts.push(provider);

  readonly addTool = (tool: GitOpsToolRules) => {
    if (
      !/^[a-z][a-z0-9-]*$/.test(tool.id) ||
      ['none', OTHER_WRITERS_PAGE, UNKNOWN_MANAGER].includes(tool.id)
    )
      throw new Error(
        `A GitOps tool cannot have the id ${quote(tool.id)}. Use lower-case letters, digits and "-".`,
      );
    const rival = this.tools.find(
      ({ id, managers }) =>
        id === tool.id ||
        managers.some(name => isAmong(tool.managers, name)) ||
        tool.managers.some(name => isAmong(managers, name)),
    );
    if (rival)
      throw new Error(
        `The GitOps tool ${tool.name} has the id or a field manager of ${rival.name}.`,
      );
    this.tools.push(guarded(tool));
  };
}
