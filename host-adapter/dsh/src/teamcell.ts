import { join, resolve } from 'node:path';
import { Calls } from './calls.ts';
import { Accounts } from './captain/accounts.ts';
import { Leads } from './captain/leads.ts';
import { isMember, Members } from './captain/members.ts';
import { Routers } from './captain/routers.ts';
import { type Config, expandTilde, limitsOf } from './config.ts';
import type { Note, Route, Spec } from './documents.ts';
import type { Agent } from './harness/agent.ts';
import type { Harness } from './harness/harness.ts';
import { PROVIDER_ALIAS } from './harness/route.ts';
import { isKnown, UNCONFINED_EDITOR } from './harness/tool-names.ts';
import { type HomeConfig, readHomeConfig } from './home-config.ts';
import { Migration } from './migration.ts';
import { Overrides } from './overrides.ts';
import { Runs } from './run/runs.ts';
import type { Ceiling } from './sandbox/grant.ts';
import { Home } from './sandbox/home.ts';
import { type Manifest, manifest } from './sandbox/manifest.ts';
import { messageOf, Problem } from './sandbox/problem.ts';
import { Store } from './sandbox/store.ts';
import { Watched } from './watched.ts';

/** The plugin's parts, and what Harness's state means in the component's terms. */
export class Teamcell {
  readonly harness: Harness;
  readonly config: Config;
  readonly home: Home;
  readonly store: Store;
  readonly runs: Runs;
  readonly accounts = new Accounts(this);
  readonly routers = new Routers(this);
  readonly calls = new Calls(this);
  readonly leads = new Leads(this);
  readonly members = new Members(this);
  readonly migration = new Migration(this);
  readonly overrides = new Overrides(this);
  #homeConfig: Watched<HomeConfig> | undefined;
  #lastWarning = '';

  constructor(harness: Harness, config: Config) {
    this.harness = harness;
    this.config = config;
    this.home = new Home(resolve(expandTilde(config.home || process.env.TEAMCELL_HOME || join('~', '.teamcell'))));
    this.store = new Store(this.home);
    this.runs = new Runs(this);
  }

  /** The `settings` of the component's calls. */
  settings() {
    const path = this.home.path('config.yaml');
    this.#homeConfig ??= new Watched(path, () => readHomeConfig(path));
    const { aliases, limits, providers: priced } = this.#homeConfig.get();
    const { defaultModel, overrides, allowSelfSelect } = this.config;
    const names = this.harness.providers;
    const pricesOf = (name: string) => priced?.[name]?.prices;
    const providers = Object.fromEntries(names.map((name) => [name, { prices: pricesOf(name) ?? {} }]));
    const { alias, provider } = PROVIDER_ALIAS;
    if (names.includes(provider) && !names.includes(alias)) {
      providers[provider] = { prices: { ...pricesOf(alias), ...pricesOf(provider) } };
      providers[alias] = { prices: { ...pricesOf(provider), ...pricesOf(alias) } };
    }
    const providersAt = "in Harness's settings";
    return {
      providers,
      providersAt,
      aliases: aliases ?? {},
      limits: limits ?? {},
      defaultModel,
      overrides,
      allowSelfSelect,
    };
  }

  /** The conversation's sandbox mode is the operator's word. Harness's shell obeys that mode by itself. */
  ceiling(agent: Agent, tools = this.#toolsOf(agent)): Ceiling {
    const isHeldBack = this.#isOutsider(agent) && (!agent.has('write') || agent.mode === 'read-only');
    return { write: !isHeldBack && agent.modeAbove !== 'read-only', shell: tools.includes('bash') };
  }

  /** The `terms` of what an agent starts. */
  terms(agent: Agent) {
    const tools = this.#toolsOf(agent);
    const terms = this.#terms(this.ceiling(agent, tools), tools);
    return { ...terms, cwd: agent.workspace, model: agent.route, depth: agent.depth };
  }

  /** The terms on which a team is looked at: a conversation's, or else those of a new one at Harness's own folder. */
  async inspection(conversation?: string) {
    const agent = conversation ? await this.harness.conversation(conversation) : undefined;
    const tools = agent ? this.#toolsOf(agent) : await this.harness.defaultTools();
    const ceiling = agent ? this.ceiling(agent) : { write: true, shell: tools.includes('bash') };
    const model = agent && (await this.harness.nextRoute(agent));
    const terms = { ...this.#terms(ceiling, tools), cwd: agent?.workspace ?? process.cwd(), model };
    return { terms, ceiling };
  }

  /** What a run of a stored team could reach. */
  async audit(team: string, conversation?: string): Promise<Manifest> {
    const { terms, ceiling } = await this.inspection(conversation);
    const request = JSON.stringify({ ...terms, team: { id: team }, inspect: true });
    return this.manifest(JSON.parse(await this.store.write((guest) => guest.presets.prepare(request))).spec, ceiling);
  }

  /** The tools that a team file may name, as a new conversation has them. */
  async hostTools(): Promise<{ name: string }[]> {
    return this.#describe(await this.harness.defaultTools());
  }

  /** With `defersFaults`, a role whose skill is damaged gets a grant that is `unfit`, where it would be refused. */
  manifest(spec: Spec, ceiling: Ceiling, defersFaults = false): Manifest {
    const isOurs = (tool: string) => this.calls.isOurs(tool);
    return manifest(spec, { home: this.home, ceiling, routes: this.#routes(spec).roles, isOurs, defersFaults });
  }

  /** Refuses a team that names a model or an effort which Harness lacks, before any role has spent anything. */
  async checkRoutes(spec: Spec): Promise<void> {
    const { roles, planner = [] } = this.#routes(spec);
    for (const [role, routes] of Object.entries({ ...roles, 'the planner': planner })) {
      for (const route of routes) await this.checkRoute(role, route);
    }
  }

  async checkRoute(role: string, route: Route): Promise<void> {
    await this.harness.checkRoute(route).catch((error) => {
      throw new Problem('invalid', 'unusable-route', `${role} cannot use ${route}: ${messageOf(error)}`);
    });
  }

  /** Harness shows no plugin's log by default, so diagnostics go to its standard error. */
  warn(text: string): void {
    if (text !== this.#lastWarning) process.stderr.write(`teamcell: ${text.replace(/\p{Cc}+/gu, ' ')}\n`);
    this.#lastWarning = text;
  }

  tell(notes: Note[]): void {
    for (const { warning, text } of notes) if (warning) this.warn(text);
  }

  #routes(spec: Spec): { roles: Record<string, Route[]>; planner?: Route[] } {
    return JSON.parse(this.store.read((guest) => guest.audit.routes(JSON.stringify(spec))));
  }

  /** The component knows the policies of roles and members, but not the filter that another plugin gave its child. */
  #isOutsider(agent: Agent): boolean {
    return agent.parentId !== undefined && !isMember(agent) && !this.runs.roleOf(agent);
  }

  #toolsOf(agent: Agent): string[] {
    const tools = agent.hostTools;
    return this.#isOutsider(agent) ? tools.filter((tool) => agent.has(tool)) : tools;
  }

  #terms({ write, shell }: Ceiling, tools: string[]) {
    const { budgetTokens: tokens, budgetMoney: money, approvePlan, toolName: teamTool } = this.config;
    const allow = [...(write ? ['write'] : []), ...(shell ? ['shell'] : [])];
    const limits = limitsOf(this.config);
    return {
      settings: this.settings(),
      allow,
      hostTools: this.#describe(tools),
      limits,
      budget: { tokens, money },
      approvePlan,
      teamTool,
    };
  }

  #describe(tools: string[]): { name: string; unknown?: boolean }[] {
    const describe = (name: string) => (isKnown(name) || this.calls.isOurs(name) ? { name } : { name, unknown: true });
    return tools.filter((name) => name !== UNCONFINED_EDITOR).map(describe);
  }
}
