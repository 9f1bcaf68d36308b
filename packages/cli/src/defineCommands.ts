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
      .argument('[workload...]', 'such as api or deploy/api');
  const changing = (name: string, description: string) =>
    onWorkloads(name, description).option(
      '--all',
      'every workload in the namespace',
    );
  const filename = () =>
    new Option(
      '-f, --filename <file|dir|->',
      'read the output of kubectl get, in place of a cluster',
    ).argParser(collect);
  const failOn = () =>
    new Option('--fail-on <verdict>', 'exit 1 on this verdict or a worse one')
      .choices(FAILING_VERDICTS)
      .argParser(oneOf(FAILING_VERDICTS));
  const timeout = () =>
    new Option('--timeout <duration>', 'how long to wait for the controller')
      .default(15 * SECOND, '15s')
      .argParser(text => valueOf(parseDuration(text)));

  withEstimateOptions(
    onWorkloads(
      'estimate',
      'Tell what sleep would save, and who would wait. Changes nothing',
    ),
  ).action((names, options) =>
    act(session => estimate(session, names, options)),
  );

  onWorkloads(
    'nodes',
    'Tell which nodes could go while the managed workloads sleep',
  )
    .option('--all', 'as if every workload were managed')
    .action((names, options) => act(session => nodes(session, names, options)));

  onWorkloads(
    'deps',
    'List the dependencies that are declared, and those that configuration names',
  ).action(names => act(session => deps(session, names)));

  onWorkloads(
    'scan',
    'Tell whether pauses will hold, and what is missing. Changes nothing',
  )
    .addOption(filename())
    .addOption(failOn())
    .option('--fixes', 'print every fix')
    .action((names, options) => act(session => scan(session, names, options)));
  withReadingOptions(
    onWorkloads(
      'check',
      'Tell from a repository alone whether pauses will hold, for its CI',
    ),
  )
    .addOption(failOn())
    .option('--baseline <file>', 'the findings and gaps that are accepted')
    .option(
      '--write-baseline [file]',
      'write that file, accepting all that is found',
    )
    .addOption(filename())
    .action((names, options) => act(session => check(session, names, options)));
  withReadingOptions(
    onWorkloads('fix', 'Print the edits to a repository that make pauses hold'),
  )
    .option('--write', 'make the edits')
    .option('--any-remote', "also where no remote of it is the tool's source")
    .option(
      '--may-reach-others',
      'also where it cannot be proved that no other environment changes',
    )
    .option(
      '--change <name>',
      `one of: ${CHANGES.join(', ')}. Default: the best fix that can be made`,
      oneOf(CHANGES),
    )
    .addOption(filename())
    .action((names, options) => act(session => fix(session, names, options)));
  onWorkloads(
    'status',
    'Show what is asleep, who last woke it, and what happens next',
  ).action(names => act(session => status(session, names)));
  onWorkloads(
    'history',
    'Show the last sleeps of each workload, and what ended them',
  ).action(names => act(session => history(session, names)));
  program
    .command('environments')
    .description(
      'Show each namespace: its state, how much it slept, and what keeps it awake',
    )
    .action(() => act(environments));
  changing('enable', 'End dry-run')
    .option(
      '--force',
      'change the cluster even where Git or the catalog sets dry-run',
    )
    .action((names, options) =>
      act(session => enable(session, names, options)),
    );
  changing('pause', 'Ask the controller to pause, and wait for its answer')
    .addOption(
      new Option(
        '--until <time>',
        'wake it again then, such as 2030-01-07T07:00:00+01:00',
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
      'or after this long, such as 2d',
      text => valueOf(parseDuration(text)) && text.trim(),
    )
    .option('--force', 'pause although that loses data or a version that works')
    .addOption(timeout())
    .action((names, options) =>
      act(session => request(session, 'pause', names, options)),
    );
  changing('wake', 'Ask the controller to wake, and wait for its answer')
    .option(
      '--for <duration>',
      'keep it awake this long, such as 2h',
      text => valueOf(parseWakeDuration(text)) && text.trim(),
    )
    .option(
      '--wait',
      'return when it is ready. --timeout is then 10m by default',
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
    'Wake what Napwake paused, straight from the records, without Backstage',
  )
    .addOption(new Option('--all', 'the default').hideHelp())
    .action(names => act(session => restore(session, names)));
  program
    .command('doctor')
    .description(
      "Check RBAC, CRDs, metrics and Argo CD's config, each with its remedy",
    )
    .option(
      '--lease-namespace <name>',
      'as napwake.lease.namespace in app-config',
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
