import {
  MINUTE,
  parseDuration,
  parseEndOfPause,
  parseWakeDuration,
  SECOND,
} from '@napwake/core';
import { DEFAULT_LEASE_NAMESPACE } from '@napwake/kube';
import { Command, Option } from 'commander';
import { version } from '../package.json';
import { check } from './commands/check';
import { deps } from './commands/deps';
import { doctor } from './commands/doctor';
import { enable } from './commands/enable';
import { environments } from './commands/environments';
import { estimate } from './commands/estimate';
import { CHANGES, fix } from './commands/fix';
import { history } from './commands/history';
import { nodes } from './commands/nodes';
import { request } from './commands/request';
import { restore } from './commands/restore';
import { scan } from './commands/scan';
import { FAILING_VERDICTS } from './commands/scanReport';
import { status } from './commands/status';
import { withEstimateOptions } from './estimate/options';
import { withReadingOptions } from './repository/reading';
import { collect, oneOf, valueOf } from './session/arguments';
import { Session } from './session/session';

export type Act = (session: Session) => Promise<number>;

export function defineCommands(
  program: Command,
  act: (action: Act) => void,
): void {
  const onWorkloads = (name: string, description: string) =>
    program
      .command(name)
      .description(description)
      .argument(
        '[workload...]',
        'the names of workloads, such as api or deploy/api',
      );
  const changing = (name: string, description: string) =>
    onWorkloads(name, description).option(
      '--all',
      'every workload in the namespace',
    );
  const filename = () =>
    new Option(
      '-f, --filename <file|dir|->',
      'read saved output of "kubectl get -o yaml --show-managed-fields" instead of a cluster',
    ).argParser(collect);
  const failOn = () =>
    new Option(
      '--fail-on <verdict>',
      'exit with 1 if a GitOps tool would wake a paused workload. "reverts" fails if it would do so automatically, "reverts-on-sync" also if it would at the next sync, and "unknown" also if Napwake cannot tell',
    )
      .choices(FAILING_VERDICTS)
      .argParser(oneOf(FAILING_VERDICTS));
  const timeout = () =>
    new Option('--timeout <duration>', 'how long to wait for Napwake to act')
      .default(15 * SECOND, '15s')
      .argParser(text => valueOf(parseDuration(text)));

  program.commandsGroup('Find out what Napwake would do:');
  withEstimateOptions(
    onWorkloads(
      'estimate',
      'Estimate what pausing idle workloads would save, and how often somebody would wait for one to wake. Changes nothing',
    ),
  ).action((names, options) =>
    act(session => estimate(session, names, options)),
  );

  onWorkloads(
    'nodes',
    'Show which nodes an autoscaler could remove while workloads sleep',
  )
    .option('--all', 'include workloads that Napwake does not manage yet')
    .action((names, options) => act(session => nodes(session, names, options)));

  onWorkloads(
    'deps',
    'List the workloads that each workload needs, which wake with it',
  ).action(names => act(session => deps(session, names)));

  program.commandsGroup('Stop GitOps tools from waking paused workloads:');
  onWorkloads(
    'scan',
    'Check a cluster for workloads that a GitOps tool would wake after a pause. Changes nothing',
  )
    .addOption(filename())
    .addOption(failOn())
    .option(
      '--fixes',
      'also print the changes in Git that let each one stay asleep',
    )
    .action((names, options) => act(session => scan(session, names, options)));
  withReadingOptions(
    onWorkloads(
      'check',
      'Check a Git repository for workloads that its GitOps tool would wake after a pause. Needs no cluster, so it suits CI',
    ),
  )
    .addOption(failOn())
    .option(
      '--baseline <file>',
      'a file of known findings, which do not fail the check',
    )
    .option(
      '--write-baseline [file]',
      'write the baseline file, accepting everything that is found now',
    )
    .addOption(filename())
    .action((names, options) => act(session => check(session, names, options)));
  withReadingOptions(
    onWorkloads(
      'fix',
      'Print the edits to a Git repository that stop its GitOps tool from waking paused workloads',
    ),
  )
    .option(
      '--write',
      'make the edits to the files, instead of only printing them',
    )
    .option(
      '--any-remote',
      'edit this clone even if none of its remotes is the repository that the cluster deploys from',
    )
    .option(
      '--may-reach-others',
      'make an edit even if Napwake cannot confirm that other environments stay unchanged',
    )
    .option(
      '--change <name>',
      `which change to make, one of: ${CHANGES.join(', ')}. Default: the best fix that can be made`,
      oneOf(CHANGES),
    )
    .addOption(filename())
    .action((names, options) => act(session => fix(session, names, options)));

  program.commandsGroup('See what is asleep:');
  onWorkloads(
    'status',
    'Show what is asleep, who last woke it, and what happens next',
  ).action(names => act(session => status(session, names)));
  onWorkloads(
    'history',
    'Show when each workload recently slept, and why it woke',
  ).action(names => act(session => history(session, names)));
  program
    .command('environments')
    .description(
      'Show each namespace: its state, how much it slept, and what keeps it awake',
    )
    .action(() => act(environments));

  program.commandsGroup('Pause and wake:');
  changing(
    'enable',
    'End dry-run, so that Napwake starts to pause these workloads when they are idle',
  )
    .option(
      '--force',
      'end it in the cluster even if Git or the catalog sets dry-run',
    )
    .action((names, options) =>
      act(session => enable(session, names, options)),
    );
  changing('pause', 'Put workloads to sleep now. Backstage must be running')
    .addOption(
      new Option(
        '--until <time>',
        'wake it again at this time, such as 2030-01-07T07:00:00+01:00',
      )
        .conflicts('for')
        .argParser(
          text =>
            valueOf(parseEndOfPause({ until: text }, Date.now())) &&
            text.trim(),
        ),
    )
    .option(
      '--for <duration>',
      'wake it again after this long, such as 2d',
      text => valueOf(parseDuration(text)) && text.trim(),
    )
    .option(
      '--force',
      'pause even if that loses data, or the last version that works',
    )
    .addOption(timeout())
    .action((names, options) =>
      act(session => request(session, 'pause', names, options)),
    );
  changing('wake', 'Wake workloads now. Backstage must be running')
    .option(
      '--for <duration>',
      'keep it awake this long, such as 2h',
      text => valueOf(parseWakeDuration(text)) && text.trim(),
    )
    .option(
      '--wait',
      'wait until its pods are ready. --timeout is then 10m by default',
    )
    .addOption(timeout())
    .action((names, options, command) =>
      act(session =>
        request(
          session,
          'wake',
          names,
          options.wait && command.getOptionValueSource('timeout') === 'default'
            ? { ...options, timeout: 10 * MINUTE }
            : options,
        ),
      ),
    );
  onWorkloads(
    'restore',
    'Wake the workloads that Napwake paused, even if Backstage is down',
  )
    .addOption(new Option('--all', 'the default').hideHelp())
    .action(names => act(session => restore(session, names)));

  program.commandsGroup('Other commands:').helpCommand(true);
  program
    .command('doctor')
    .description(
      'Check that a cluster is set up for Napwake, and say how to fix what is not',
    )
    .option(
      '--lease-namespace <name>',
      "the namespace of Napwake's Lease, if napwake.lease.namespace in app-config changes it",
      DEFAULT_LEASE_NAMESPACE,
    )
    .action(options => act(session => doctor(session, options)));
  program
    .command('version')
    .description('Print the version')
    .action(() =>
      act(async ({ terminal }) => {
        terminal.result({ version }, () => [`kubectl-napwake ${version}`]);
        return 0;
      }),
    );
}
