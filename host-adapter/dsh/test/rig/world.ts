// A user's machine: Harness with the packed plugin installed, a teamcell home, a workspace and a scripted model.

import assert from 'node:assert/strict';
import { execFile, execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { BUILD, CLI, PACKAGE, TARBALL } from '../../scripts/paths.ts';
import { lock } from '../../src/sandbox/lock.ts';
import { dsh, ROWS, VERSION, WEB_ROWS } from './harness.ts';
import { Model } from './model.ts';
import { Web } from './web.ts';

/** Installs the tarball into both profiles as a user does, once for each build. Every world starts as a copy. */
function installed(): string {
  const digest = createHash('sha256').update(fs.readFileSync(TARBALL)).digest('hex');
  const home = join(BUILD, `installed-${VERSION}`);
  const stamp = join(home, `${digest}.done`);
  if (!fs.existsSync(stamp)) {
    fs.rmSync(home, { recursive: true, force: true });
    for (const profile of ['headless', 'web']) {
      const env = { ...process.env, DSH_HOME: home, DSH_TELEMETRY_DISABLED: '1' };
      const add = ['plugin', '--profile', profile, 'add', '--prefer-offline', TARBALL];
      execFileSync(...dsh(...add), { env, stdio: 'pipe', encoding: 'utf8' });
    }
    fs.writeFileSync(stamp, '');
  }
  return home;
}

/** The patch row that loads one of the plugins in test/fixtures. */
export function fixture(id: string, config?: object): object {
  return { insert: [{ id, config, name: join(PACKAGE, 'test/fixtures', `${id}.mjs`) }] };
}

const tracker = {
  transport: 'stdio',
  serverName: 'tracker',
  command: process.execPath,
  args: [join(PACKAGE, 'test/fixtures/mcp-server.ts')],
};
/** The patch row that adds the tools `mcp__tracker__find_issue` and `mcp__tracker__close_issue`. */
export const MCP_TRACKER = { insert: [{ id: 'tracker', name: '@deepseek-ai/dsh-mcp-client', config: tracker }] };

export interface Options {
  /** The plugin's config. */
  config?: object;
  /** More rows for Harness's patch file. */
  patch?: object[];
  /** One of Harness's own bundles, to add to the web profile. */
  bundle?: string;
  env?: Record<string, string>;
}

export class World {
  readonly root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'teamcell-dsh-')));
  readonly dshHome = join(this.root, 'dsh');
  /** teamcell's home. */
  readonly home = join(this.root, 'home');
  readonly workspace = join(this.root, 'workspace');
  /** Serves `deepseek-official/*`, `other/small` and `other/large`. */
  readonly model: Model;
  #options: Options = {};
  readonly #servers: Web[] = [];

  private constructor(model: Model) {
    this.model = model;
  }

  static async create(options: Options = {}): Promise<World> {
    const world = new World(await Model.start());
    const installing = await lock(join(BUILD, 'installed.lock'));
    try {
      fs.cpSync(installed(), world.dshHome, { recursive: true, verbatimSymlinks: true });
    } finally {
      installing.release();
    }
    fs.mkdirSync(world.workspace);
    world.configure(options);
    return world;
  }

  /** Applies from Harness's next start. */
  configure(options: Options): void {
    this.#options = options;
    const models = ['small', 'large'].map((id) => ({ id, name: id, contextWindow: 200_000, maxTokens: 8192 }));
    const other = { api: 'openai-completions', baseURL: `${this.model.url}/other`, apiKeyEnv: 'OTHER_KEY', models };
    const rows = [
      ...ROWS,
      { id: 'llm-pi-ai', config: { providers: { other } } },
      { id: 'teamcell', config: options.config ?? {} },
      ...(options.patch ?? []),
    ];
    this.write('dsh/cordis.patch.yml', rows);
    this.write('dsh/profiles/web/cordis.patch.yml', WEB_ROWS);
    if (options.bundle) {
      const profile = JSON.parse(fs.readFileSync(join(this.dshHome, 'profiles/web/package.json'), 'utf8'));
      profile.dsh.profile.bundles = [...new Set([...profile.dsh.profile.bundles, options.bundle])];
      this.write('dsh/profiles/web/package.json', profile);
    }
  }

  /** Nothing of the developer's own environment, and so none of their keys, reaches Harness or the CLI. */
  get env(): NodeJS.ProcessEnv {
    return {
      PATH: process.env.PATH,
      HOME: join(this.root, 'user'),
      XDG_CACHE_HOME: join(BUILD, 'cache'),
      NODE_COMPILE_CACHE: join(BUILD, 'cache/node'),
      TEAMCELL_HOME: this.home,
      DSH_HOME: this.dshHome,
      DSH_TELEMETRY_DISABLED: '1',
      DEEPSEEK_API_KEY: 'test-key',
      DEEPSEEK_BASE_URL: `${this.model.url}/deepseek-official`,
      DEEPSEEK_SEARCH_BASE_URL: this.model.url,
      DEEPSEEK_WEB_API_BASE_URL: this.model.url,
      OTHER_KEY: 'test-key',
      NODE_OPTIONS: `--require ${JSON.stringify(join(PACKAGE, 'test/fixtures/preload.cjs'))}`,
      OUTBOUND_LOG: join(this.root, 'outbound.log'),
      ...this.#options.env,
    };
  }

  /** Writes a file beneath the root, such as `home/teams/x.yaml`, and returns its path. An object is written as JSON. */
  write(file: string, content: string | object): string {
    const path = join(this.root, file);
    fs.mkdirSync(dirname(path), { recursive: true });
    fs.writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content, null, 2));
    return path;
  }

  /** Runs the CLI on the same home with `--json`, and returns what it printed. */
  // biome-ignore lint/suspicious/noExplicitAny: tests assert on the shape
  async cli(...args: string[]): Promise<any> {
    return JSON.parse((await this.#run(CLI, [...args, '--json'])).stdout);
  }

  /** Runs one prompt in the headless profile. */
  headless(prompt: string): Promise<{ stdout: string; stderr: string }> {
    return this.#run(...dsh('--profile', 'headless', prompt));
  }

  /** Starts `dsh web`. */
  async web(): Promise<Web> {
    const web = new Web(this, ...dsh('--profile', 'web', '--no-open', '--port', '0'));
    this.#servers.push(web);
    await web.ready();
    return web;
  }

  async close(): Promise<void> {
    await Promise.all(this.#servers.map((web) => web.stop('SIGKILL')));
    this.model.stop();
    const log = join(this.root, 'outbound.log');
    const outbound = fs.existsSync(log) ? fs.readFileSync(log, 'utf8') : '';
    fs.rmSync(this.root, { recursive: true, force: true, maxRetries: 3 });
    assert.equal(outbound, '', 'Harness tried to call out');
  }

  #run(program: string, args: string[]): Promise<{ stdout: string; stderr: string }> {
    return promisify(execFile)(program, args, { cwd: this.workspace, env: this.env, maxBuffer: 64 << 20 });
  }
}
