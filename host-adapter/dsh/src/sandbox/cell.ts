import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { type ToolSpec, toolSpec } from '../documents.ts';
import { FILES_LOCK } from './draft.ts';
import { checkMounts, type Grant, WRITING_TOOLS } from './grant.ts';
import type { Home } from './home.ts';
import { compiled, Instance } from './instance.ts';
import { lock } from './lock.ts';
import { openToolbox } from './toolbox.ts';

interface ToolResult {
  content: string;
  isError: boolean;
}

/**
 * One role's skill and file tools. They run on a thread of their own, which starts at the first call, so that a long
 * search holds up nobody else and can be ended. A call that is ended, or traps, costs only that call.
 */
export class Cell {
  readonly #grant: Grant;
  readonly #home: Home;
  #worker: Worker | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(grant: Grant, home: Home) {
    this.#home = home;
    this.#grant = grant;
  }

  /** The tools to offer the role's model. Harness wants them at once, so they are not fetched from the thread. */
  catalog(): ToolSpec[] {
    return this.#here((toolbox) => toolbox.catalog()).map(toolSpec);
  }

  /** What the `skill` tool answers for `name`. */
  skill(name: string): string {
    const { content, isError } = this.#here((toolbox) => toolbox.call('skill', JSON.stringify({ name })));
    if (isError) throw new Error(content);
    return content;
  }

  /** Returns the text for the model, or throws it. */
  async call(name: string, args: unknown, signal: AbortSignal): Promise<string> {
    const answer = this.#queue.then(() => this.#post(name, JSON.stringify(args ?? {}), signal));
    this.#queue = answer.catch(() => {});
    const { content, isError } = await answer;
    if (isError) throw new Error(content);
    return content;
  }

  async close(): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    await worker?.terminate();
  }

  #here<T>(use: (toolbox: ReturnType<typeof openToolbox>) => T): T {
    checkMounts(this.#grant);
    return Instance.once(this.#grant, (guest) => use(openToolbox(guest, this.#grant)));
  }

  async #post(name: string, args: string, signal: AbortSignal): Promise<ToolResult> {
    signal.throwIfAborted();
    checkMounts(this.#grant);
    const turn = WRITING_TOOLS.includes(name) ? await lock(this.#home.path(FILES_LOCK), signal) : undefined;
    const { deadlineMs } = this.#grant.limits;
    const deadline = AbortSignal.timeout(deadlineMs);
    try {
      this.#worker ??= this.#start();
      this.#worker.postMessage([name, args]);
      const [result] = await once(this.#worker, 'message', { signal: AbortSignal.any([signal, deadline]) });
      return result;
    } catch (error) {
      // The turn is kept until the thread can rename nothing more.
      await this.close();
      throw deadline.aborted ? new Error(`${name} ran past its deadline of ${deadlineMs} ms and was ended`) : error;
    } finally {
      turn?.release();
    }
  }

  #start(): Worker {
    const workerData = { grant: this.#grant, modules: compiled };
    const worker = new Worker(new URL('cell-worker.js', import.meta.url), { workerData, env: {}, execArgv: [] });
    // The waiting call hears of an error. One that comes after the call was given up must not end Harness.
    worker.on('error', () => {});
    worker.unref();
    return worker;
  }
}
