import type { Allow, HostTool, Settings, Terms } from '#contract';
import { isMember } from './captain/members.ts';
import { limitsOf } from './config.ts';
import { featuresAt } from './documents.ts';
import type { Agent } from './harness/agent.ts';
import { PROVIDER_ALIAS } from './harness/route.ts';
import { isKnown, UNCONFINED_EDITOR } from './harness/tool-names.ts';
import { type HomeConfig, readHomeConfig } from './home-config.ts';
import type { Ceiling } from './sandbox/grant.ts';
import type { Parts } from './teamcell.ts';
import { Watched } from './watched.ts';

type Uses = Parts<'calls' | 'config' | 'harness' | 'home' | 'runs'>;

/** What Harness's state and the operator's configuration mean in the component's terms. */
export class HostTerms {
  readonly #parts: Uses;
  #homeConfig: Watched<HomeConfig> | undefined;

  constructor(parts: Uses) {
    this.#parts = parts;
  }

  /** The `settings` of the component's calls. */
  settings(): Settings {
    const path = this.#parts.home.path('config.yaml');
    this.#homeConfig ??= new Watched(path, () => readHomeConfig(path));
    const { aliases, limits, providers: priced } = this.#homeConfig.get();
    const { defaultModel, overrides, allowSelfSelect } = this.#parts.config;
    const names = this.#parts.harness.providers;
    const pricesOf = (name: string) => priced?.[name]?.prices;
    const providers = Object.fromEntries(names.map((name) => [name, { prices: pricesOf(name) ?? {}, catalog: name }]));
    const { alias, provider } = PROVIDER_ALIAS;
    if (names.includes(provider) && !names.includes(alias)) {
      providers[provider] = { prices: { ...pricesOf(alias), ...pricesOf(provider) }, catalog: alias };
      providers[alias] = { prices: { ...pricesOf(provider), ...pricesOf(alias) }, catalog: alias };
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
  of(agent: Agent) {
    const tools = this.#toolsOf(agent);
    const terms = this.#terms(this.ceiling(agent, tools), tools);
    return { ...terms, cwd: agent.workspace, model: agent.route, depth: agent.depth };
  }

  /** The terms on which a team is looked at: a conversation's, or else those of a new one at Harness's own folder. */
  async inspection(conversation?: string) {
    const agent = conversation ? await this.#parts.harness.conversation(conversation) : undefined;
    const tools = agent ? this.#toolsOf(agent) : await this.#parts.harness.defaultTools();
    const ceiling = agent ? this.ceiling(agent) : { write: true, shell: tools.includes('bash') };
    const model = agent && (await this.#parts.harness.nextRoute(agent));
    const terms = { ...this.#terms(ceiling, tools), cwd: agent?.workspace ?? process.cwd(), model };
    return { terms, ceiling };
  }

  /** The tools that a team file may name, as a new conversation has them. */
  async hostTools(): Promise<HostTool[]> {
    return this.#describe(await this.#parts.harness.defaultTools());
  }

  /** The component knows the policies of roles and members, but not the filter that another plugin gave its child. */
  #isOutsider(agent: Agent): boolean {
    return agent.parentId !== undefined && !isMember(agent) && !this.#parts.runs.roleOf(agent);
  }

  #toolsOf(agent: Agent): string[] {
    const tools = agent.hostTools;
    return this.#isOutsider(agent) ? tools.filter((tool) => agent.has(tool)) : tools;
  }

  #terms(ceiling: Ceiling, tools: string[]) {
    const { budgetTokens: tokens, budgetMoney: money, approvePlan, toolName: teamTool } = this.#parts.config;
    const allow = (['write', 'shell'] satisfies Allow[]).filter((what) => ceiling[what]);
    const limits = limitsOf(this.#parts.config);
    return {
      settings: this.settings(),
      allow,
      features: featuresAt(ceiling),
      hostTools: this.#describe(tools),
      limits,
      budget: { tokens, money },
      approvePlan,
      teamTool,
    } satisfies Terms;
  }

  #describe(tools: string[]): HostTool[] {
    const describe = (name: string) =>
      isKnown(name) || this.#parts.calls.isOurs(name) ? { name } : { name, unknown: true };
    return tools.filter((name) => name !== UNCONFINED_EDITOR).map(describe);
  }
}
