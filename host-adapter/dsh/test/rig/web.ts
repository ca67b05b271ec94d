// A running `dsh web`, driven over the API that its own pages use.

import { type ChildProcess, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { until } from './until.ts';
import type { World } from './world.ts';

// biome-ignore lint/suspicious/noExplicitAny: tests assert on the shape
export type Wire = any;

export class Web {
  readonly world: World;
  /** Such as `http://127.0.0.1:1234`. */
  url = '';
  /** All that Harness has printed. */
  log = '';
  readonly #process: ChildProcess;
  readonly #exited: Promise<unknown>;

  constructor(world: World, args: string[]) {
    this.world = world;
    this.#process = spawn(process.execPath, args, { cwd: world.workspace, env: world.env });
    this.#exited = once(this.#process, 'exit');
    // A test file that throws while it loads never reaches its cleanup.
    const kill = () => this.#process.kill('SIGKILL');
    process.on('exit', kill);
    this.#process.on('exit', () => process.off('exit', kill));
    for (const stream of [this.#process.stdout, this.#process.stderr]) {
      stream?.on('data', (text) => {
        this.log += text;
      });
    }
  }

  get pid(): number | undefined {
    return this.#process.pid;
  }

  async ready(): Promise<void> {
    this.url = await until('dsh web to start', () => {
      if (this.#process.exitCode !== null) throw new Error(`dsh web exited:\n${this.log}`);
      return /http:\/\/127\.0\.0\.1:\d+/.exec(this.log)?.[0];
    });
  }

  /** Calls one of Harness's methods, such as `session.create`, or with `channel`, a plugin's. */
  async api(method: string, payload: unknown = {}, channel = '/api'): Promise<Wire> {
    const response = await this.post(`${channel}/${method}`, {
      type: 'client-request',
      rpcId: randomUUID(),
      method,
      payload,
    });
    if (!response.result.ok) throw new Error(`${method}: ${response.result.error.message}`);
    return response.result.value;
  }

  async post(path: string, body: object): Promise<Wire> {
    // On a busy machine, Harness can time out an idle connection just as it is reused.
    const headers = { 'content-type': 'application/json', connection: 'close' };
    const response = await fetch(this.url + path, { method: 'POST', headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
    return response.json();
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    this.#process.kill(signal);
    await this.#exited;
  }
}
