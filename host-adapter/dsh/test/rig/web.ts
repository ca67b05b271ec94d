// A running `dsh web`, driven over the API that its own pages use.

import { type ChildProcess, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { IS_OLD } from './harness.ts';
import { until } from './until.ts';
import type { World } from './world.ts';

// biome-ignore lint/suspicious/noExplicitAny: tests assert on the shape
export type Wire = any;

export class Web {
  readonly world: World;
  /** Such as `http://127.0.0.1:1234`. */
  url = '';
  /** What a browser opens first. On 0.2 it has the token that sets `cookie`. */
  link = '';
  cookie = '';
  /** All that Harness has printed. */
  log = '';
  readonly #process: ChildProcess;
  readonly #exited: Promise<unknown>;

  constructor(world: World, program: string, args: string[]) {
    this.world = world;
    this.#process = spawn(program, args, { cwd: world.workspace, env: world.env });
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
    this.link = await until('dsh web to start', () => {
      if (this.#process.exitCode !== null) throw new Error(`dsh web exited:\n${this.log}`);
      return /(http:\/\/127\.0\.0\.1:\d+\S*)\s/.exec(this.log)?.[1];
    });
    this.url = new URL(this.link).origin;
    const { headers } = await fetch(this.link, { redirect: 'manual' });
    this.cookie = headers
      .getSetCookie()
      .map((cookie) => cookie.split(';')[0])
      .join('; ');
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

  /** Calls a method of `session` that takes one request, in the form of either generation. */
  session(method: string, request: object): Promise<Wire> {
    return IS_OLD ? this.api(`session.${method}`, request) : this.api(`session/${method}`, { args: { request } });
  }

  /** Calls one of the endpoints of the plugin's pages. */
  page(endpoint: string, input: object = {}): Promise<Wire> {
    return IS_OLD ? this.api('call', { endpoint, input }, '/teamcell') : this.api('teamcell/call', { endpoint, input });
  }

  addWorkspace(path: string): Promise<Wire> {
    return IS_OLD
      ? this.api('workspace.create', { path })
      : this.api('workspace/create', { args: { request: { path } } });
  }

  async post(path: string, body: object): Promise<Wire> {
    // On a busy machine, Harness can time out an idle connection just as it is reused.
    const headers = { 'content-type': 'application/json', connection: 'close', cookie: this.cookie };
    const response = await fetch(this.url + path, { method: 'POST', headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
    return response.json();
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    this.#process.kill(signal);
    await this.#exited;
  }
}
