import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';

export function findProgram(name: string): string {
  const folders = [
    process.env.KUBEBUILDER_ASSETS,
    ...(process.env.PATH ?? '').split(path.delimiter),
  ];
  const found = folders
    .flatMap(folder => (folder ? [path.join(folder, name)] : []))
    .find(file => existsSync(file));
  if (!found)
    throw new Error(
      `${name} is in neither KUBEBUILDER_ASSETS nor PATH. \`npm test\` and \`npm start\` install it.`,
    );
  return found;
}

/** Resolves with the program's output, and rejects with what it wrote to stderr. */
export function runProgram(
  name: string,
  args: string[],
  { input, env }: { input?: string; env?: NodeJS.ProcessEnv } = {},
): Promise<string> {
  return new Promise((resolve, reject) => {
    const child = execFile(
      findProgram(name),
      args,
      { env: { ...process.env, ...env }, maxBuffer: 1 << 28 },
      (error, stdout, stderr) =>
        error
          ? reject(
              new Error(
                `${name} ${args.join(' ')}: ${stderr.trim() || error.message}`,
              ),
            )
          : resolve(stdout),
    );
    child.stdin?.on('error', () => {}).end(input);
  });
}
