import { clip, SECOND } from '@napwake/core';
import { execFile } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';

const MOST_OUTPUT = 64 * 2 ** 20;

export function onPath(name: string): string | undefined {
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  return (process.env.PATH ?? '')
    .split(path.delimiter)
    .filter(folder => path.isAbsolute(folder))
    .map(folder => path.join(folder, file))
    .find(candidate => {
      try {
        accessSync(candidate, constants.X_OK);
        return true;
      } catch {
        return false;
      }
    });
}

/** Resolves with its output, or rejects with its own words, less the path `hidden`. */
export async function runProgram(
  program: string,
  args: string[],
  {
    hidden,
    ...options
  }: { cwd: string; env: NodeJS.ProcessEnv; timeout: number; hidden: string },
): Promise<string> {
  try {
    const { stdout } = await promisify(execFile)(program, args, {
      ...options,
      killSignal: 'SIGKILL',
      maxBuffer: MOST_OUTPUT,
    });
    return stdout;
  } catch (error) {
    const {
      killed,
      stderr = '',
      code,
    } = error as { killed?: boolean; stderr?: string; code?: unknown };
    // Not the error's own message, which has the arguments, and so perhaps a secret.
    const said =
      /^error: ([^]*?)(\n\n|$(?![^]))/im.exec(stderr)?.[1] ??
      (stderr || `it ended with ${code}`);
    throw new Error(
      killed
        ? `it took more than ${options.timeout / SECOND} seconds`
        : clip(
            said
              // kustomize tells its whole way down before it says what is wrong.
              .replace(/^.*recursed accumulation of path /s, '')
              .replaceAll(hidden, '')
              .replace(/\s+/g, ' ')
              .replace(/[. ]+$/, ''),
            400,
          ),
    );
  }
}
