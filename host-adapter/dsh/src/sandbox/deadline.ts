import { createContext, Script } from 'node:vm';

/** Only a script that `vm` runs can be ended from outside, and with it all that it has called, WebAssembly included. */
const script = new Script('work()');
let context: { work?: () => unknown } | undefined;

/** Runs `work` on this thread, and ends it after `ms`. No `catch` or `finally` inside it then runs. */
export function withDeadline<T>(ms: number, work: () => T): T {
  context ??= createContext({});
  context.work = work;
  try {
    return script.runInContext(context, { timeout: ms, displayErrors: false });
  } catch (error) {
    const isLate = (error as { code?: string } | undefined)?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
    throw isLate ? new Error(`it ran past its deadline of ${ms} ms`) : error;
  } finally {
    context.work = undefined;
  }
}
