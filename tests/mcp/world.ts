// A user's machine in a temporary folder, with a scripted model and clients of `teamcell mcp`.

import { execFile, execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import type { TestContext } from 'node:test';
import { promisify } from 'node:util';
import { type CallToolRequestOptions, Client, type ElicitResult } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { Model } from '../../host-adapter/dsh/test/rig/model.ts';

const target = resolve(import.meta.dirname, '../../target');
const binary = resolve(process.env.TEAMCELL_BIN ?? join(target, 'debug/teamcell'));

/** The last version with a handshake, and the first without. */
export const VERSIONS = ['2025-11-25', '2026-07-28'] as const;
type Version = (typeof VERSIONS)[number];

/** Stands in for the person behind a client. */
export type Person = (question: string) => ElicitResult;

export class Session {
  readonly client: Client;

  constructor(client: Client) {
    this.client = client;
  }

  /** The text of a call that must succeed. */
  async call(name: string, args: Record<string, unknown>, options?: CallToolRequestOptions): Promise<string> {
    const { content, isError } = await this.client.callTool({ name, arguments: args }, options);
    const text = content.map((block) => (block.type === 'text' ? block.text : '')).join('');
    if (isError) throw new Error(text);
    return text;
  }
}

export class World {
  readonly model: Model;
  readonly #root = mkdtempSync(join(tmpdir(), 'teamcell-mcp-'));
  readonly #version: Version;
  readonly #clients: Client[] = [];

  private constructor(model: Model, version: Version) {
    this.model = model;
    this.#version = version;
    mkdirSync(this.path('work'));
    this.write(
      'home/config.yaml',
      `model: A/big\nproviders:\n  A: { baseUrl: "${model.url}/A" }\n  B: { baseUrl: "${model.url}/B" }\n`,
    );
  }

  static async create(test: TestContext, version: Version): Promise<World> {
    const world = new World(await Model.start(), version);
    test.after(async () => {
      await Promise.all(world.#clients.map((client) => client.close()));
      world.model.stop();
      rmSync(world.#root, { recursive: true, force: true });
    });
    return world;
  }

  path(file: string): string {
    return join(this.#root, file);
  }

  write(file: string, text: string): void {
    mkdirSync(dirname(this.path(file)), { recursive: true });
    writeFileSync(this.path(file), text);
  }

  read(file: string): string {
    return readFileSync(this.path(file), 'utf8');
  }

  /** Nothing else of this process's environment, so that no real key can reach the server. */
  get #place() {
    const env = {
      TEAMCELL_HOME: this.path('home'),
      XDG_CACHE_HOME: join(target, 'tmp/cache'),
      HOME: this.path('user'),
    };
    return { cwd: this.path('work'), env };
  }

  async connect(flags: string[] = [], person?: Person): Promise<Session> {
    const mode = this.#version === VERSIONS[0] ? 'legacy' : { pin: this.#version };
    const capabilities = person ? { elicitation: { form: {} } } : {};
    const client = new Client({ name: 'test', version: '1' }, { capabilities, versionNegotiation: { mode } });
    if (person) client.setRequestHandler('elicitation/create', (request) => person(request.params.message));
    this.#clients.push(client);
    await client.connect(
      new StdioClientTransport({ command: binary, args: ['mcp', ...flags], stderr: 'ignore', ...this.#place }),
    );
    return new Session(client);
  }

  teamcell(...args: string[]): string {
    return execFileSync(binary, args, { ...this.#place, encoding: 'utf8', stdio: 'pipe' });
  }

  /** As `teamcell`, but the scripted model can answer meanwhile. */
  start(args: string[], env = {}) {
    return promisify(execFile)(binary, args, { cwd: this.#place.cwd, env: { ...this.#place.env, ...env } });
  }

  /** The newest run, as `teamcell runs show` has it. */
  get run(): { run: string; status: string } {
    const id = readdirSync(this.path('home/runs')).sort().at(-1) ?? '';
    return JSON.parse(this.teamcell('runs', 'show', id, '--json'));
  }
}
