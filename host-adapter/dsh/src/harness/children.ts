// Starts subagents: the roles of runs, and the members of conversations.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '@deepseek-ai/cordis';
import type { Route } from '#contract';
import { Agent } from './agent.ts';
import { generationOf, type Launch, type Loaded } from './generation.ts';
import { withoutKeys } from './keys.ts';
import { choiceOf, providersOf } from './route.ts';
import type { NativeTeams } from './teams.ts';
import { blocksOf, ownMessage } from './text.ts';

/** Harness announces no free place, so a role that waits for one asks this often. */
const RETRY_MS = 100;
/** How often in a row a role must find that no place can ever come free. A child that is still starting is in no list. */
const STUCK_TRIES = 20;

export interface ChildRequest {
  /** Becomes the child's `key`. */
  key: string;
  /** The subagent provider, such as `spawn` or `fork`. */
  transport: string;
  parent: Agent;
  label: string;
  prompt: string;
  route: Route | undefined;
  maxDepth: number;
  signal: AbortSignal;
}

/** A conversation to go on with, in place of a new one, where Harness can. */
export interface Earlier {
  /** The keys that its child may have had, the newest first. */
  keys: string[];
  fits(child: Agent): boolean;
  say: string;
}

export class Children {
  readonly #ctx: Context;
  readonly #teams: NativeTeams;
  readonly #expected = new Map<string, (child: Agent) => void>();
  readonly #waiting = new Set<ChildRequest>();

  constructor(ctx: Context, teams: NativeTeams) {
    this.#ctx = ctx;
    this.#teams = teams;
  }

  /** Hands a new agent to the `run` that waits for it, if one does. */
  claim(agent: Agent): boolean {
    const adopt = this.#expected.get(agent.key);
    adopt?.(agent);
    return adopt !== undefined;
  }

  /**
   * Runs a subagent until it rests, and returns why its turn failed, if it did. Whatever it has started ends with it.
   * `adopt` gets it before its first request, and must not throw.
   */
  async run(request: ChildRequest, adopt: (child: Agent) => void, earlier?: Earlier): Promise<string | undefined> {
    const { signal } = request;
    const [child, loaded] =
      (earlier && (await this.#goOn(request, adopt, earlier))) ??
      (await this.#load(request.key, adopt, () => this.#startInTurn(request)));
    const stopped = Promise.withResolvers<void>();
    const stop = () => stopped.resolve();
    signal.addEventListener('abort', stop);
    try {
      if (!signal.aborted) await Promise.race([loaded.rest(), stopped.promise]);
      return child.lastError && (await withoutKeys(this.#ctx, child.lastError));
    } finally {
      signal.removeEventListener('abort', stop);
      await loaded.close();
    }
  }

  /** Starts a subagent that takes later messages. Harness unloads it when it is idle, and rebuilds it for each. */
  async spawn(request: ChildRequest, name: string, forks: boolean): Promise<void> {
    const launch = this.#launch(request);
    if (this.#teams.hasRoster) await this.#teams.spawn(launch, name, forks);
    else await generationOf(this.#ctx).spawn(this.#ctx, launch);
  }

  async send(from: Agent, to: string, text: string, signal: AbortSignal): Promise<void> {
    await generationOf(this.#ctx).send(this.#ctx, from.inner, to, blocksOf(text), signal);
  }

  async #load(key: string, adopt: (child: Agent) => void, load: () => Promise<Loaded>): Promise<[Agent, Loaded]> {
    let child: Agent | undefined;
    this.#expected.set(key, (agent) => {
      child = agent;
      adopt(agent);
    });
    const loaded = await load().finally(() => this.#expected.delete(key));
    if (child) return [child, loaded];
    await loaded.close();
    throw new Error('Harness did not announce the subagent, so it could not be confined');
  }

  async #goOn(request: ChildRequest, adopt: (child: Agent) => void, { keys, fits, say }: Earlier) {
    const { reload } = generationOf(this.#ctx);
    if (!reload) return undefined;
    for (const key of keys) {
      const load = async () => reload(this.#ctx, this.#launch({ ...request, key }));
      const found = await this.#load(key, adopt, load).catch(() => undefined);
      if (!found) continue;
      const [child, loaded] = found;
      // Its ceiling is that of the agents above it, so it cannot move to another conversation.
      if (child.parentId === request.parent.id && fits(child)) {
        child.inner.followup(ownMessage(say));
        return found;
      }
      await loaded.close();
    }
    return undefined;
  }

  /** A conversation and all beneath it share a limit on live children. */
  async #startInTurn(request: ChildRequest): Promise<Loaded> {
    try {
      for (let stuck = 0; ; ) {
        try {
          return await generationOf(this.#ctx).start(this.#ctx, this.#launch(request));
        } catch (error) {
          if ((error as { code?: string }).code !== 'ACTIVATION_LIMIT_REACHED') throw error;
        }
        this.#waiting.add(request);
        stuck = this.#isStuck(request.parent) ? stuck + 1 : 0;
        if (stuck > STUCK_TRIES) {
          const fix = "raise `maxActiveSubagents` on Harness's row `subagent`";
          throw new Error(`every live subagent that Harness allows is waiting for one more; ${fix}`);
        }
        await sleep(RETRY_MS, undefined, { signal: request.signal });
      }
    } finally {
      this.#waiting.delete(request);
    }
  }

  /** Whether each live child of the conversation has delegated to a role that waits. Only such a role can give way. */
  #isStuck(parent: Agent): boolean {
    const root = parent.forebears.at(-1);
    const held = new Set([...this.#waiting].flatMap(({ parent }) => [parent, ...parent.forebears]));
    const live = this.#ctx.agents.list().map(Agent.of);
    return root !== undefined && live.every((agent) => held.has(agent) || agent.forebears.at(-1) !== root);
  }

  #launch({ parent, prompt, route, ...rest }: ChildRequest): Launch {
    const { provider, model } = parent.inner.options;
    const agentOptions = route ? choiceOf(route, providersOf(this.#ctx)) : { provider, model };
    return { ...rest, parent: parent.inner, prompt: blocksOf(prompt), cwd: parent.workspace, agentOptions };
  }
}
