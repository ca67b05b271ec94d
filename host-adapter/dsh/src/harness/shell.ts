// Harness's own shell, for a command that no model has asked for.

import type { ShellExecSpec, ShellRunResult } from '@deepseek-ai/dsh-shell';
import type { Agent, Mode } from './agent.ts';

/** The longest that Harness allows. */
const TIMEOUT_MS = 600_000;
const OUTPUT_CHARS = 20_000;

/** What Harness 0.2 has in place of `run`. */
interface Executor {
  execute?(spec: ShellExecSpec): Promise<{ result(): Promise<ShellRunResult> }>;
}

/** Runs a command in the agent's workspace, under its sandbox at `mode`. It rejects if the command cannot start. */
export async function runCommand(
  agent: Agent,
  mode: Mode,
  command: string,
  signal: AbortSignal,
  env?: Record<string, string>,
) {
  const { ctx, session } = agent.inner;
  const shell = ctx.get('shell');
  if (!shell) throw new Error('this Harness has no shell');
  const sandboxPolicy = ctx.get('sandboxPolicy')?.resolve({ session, mode });
  const spec = shell.resolve({ command, env, workdir: agent.workspace, timeoutMs: TIMEOUT_MS, signal, sandboxPolicy });
  const started = await (shell as Executor).execute?.(spec);
  const { exitCode, timedOut, aborted, stdout, stderr, sandbox } = await (started?.result() ?? shell.run(spec));
  if (sandbox?.runnerFailed) throw new Error(`Harness's sandbox did not start: ${stderr.text}`);
  const passed = exitCode === 0 && !timedOut && !aborted;
  const ending = timedOut
    ? 'Ended at its time limit'
    : exitCode === null
      ? 'Ended by a signal'
      : `Exit status ${exitCode}`;
  const printed = [stdout, stderr].map(({ text }) => text.slice(-OUTPUT_CHARS).trimEnd());
  return { passed, output: [...printed, passed ? '' : `[${ending}.]`].filter(Boolean).join('\n') };
}
