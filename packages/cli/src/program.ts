import { describeError, KubeconfigError, KubeError } from '@napwake/kube';
import { Command, CommanderError } from 'commander';
import { version } from '../package.json';
import { complete } from './completion';
import { Act, defineCommands } from './defineCommands';
import { formatsOf, withGlobalOptions } from './session/globalOptions';
import { GlobalOptions, Session } from './session/session';
import {
  OutputFormat,
  Streams,
  Terminal,
  UsageError,
} from './session/terminal';

const EXAMPLES = `
Examples:
  kubectl napwake estimate -n staging         What would pausing save?
  kubectl napwake status -n staging           What is asleep, and until when?
  kubectl napwake wake api --for 2h --wait    Wake api for two hours
  kubectl napwake restore -A                  Wake all that Napwake paused`;

/** Returns the exit code: 0 is done, 1 is refused or failed, 2 is bad usage or input. */
export async function run(args: string[], streams: Streams): Promise<number> {
  const program = withGlobalOptions(new Command('kubectl napwake'))
    .description(
      'Napwake saves money by pausing Kubernetes workloads that nobody is using, and wakes them when they are needed. It runs in Backstage, and this is its command line.',
    )
    .addHelpText('after', EXAMPLES)
    .version(version, '--version')
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      writeOut: text => streams.stdout.write(text),
      writeErr: text => streams.stderr.write(text),
    })
    .exitOverride();
  const actions: Act[] = [];
  defineCommands(program, action => actions.push(action));
  if (args[0] === '__complete')
    return complete(program, args.slice(1), streams, formatsOf);
  try {
    program.parse(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    throw error;
  }

  const options = program.opts<GlobalOptions & { output?: OutputFormat }>();
  const session = new Session(options, new Terminal(streams, options.output));
  try {
    return (await actions[0]?.(session)) ?? 2;
  } catch (error) {
    const isOffline =
      !(error instanceof KubeError) &&
      error instanceof Error &&
      'code' in error;
    session.terminal.note(
      `error: ${isOffline ? 'The cluster did not answer: ' : ''}${describeError(error)}`,
    );
    return error instanceof UsageError || error instanceof KubeconfigError
      ? 2
      : 1;
  } finally {
    await session.close();
  }
}
