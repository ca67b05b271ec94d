// A run: its coordinator, its journal, and a cell for each role in turn.

import { mkdirSync, readFileSync, realpathSync } from 'node:fs';
import { type Grant, grant, openWorkspace, type Role } from './grants.ts';
import type { Run as Coordinator, Step } from './guest/interfaces/teamcell-plugin-orchestration.js';
import { Journal, locked, storeMounts } from './home.ts';
import { instance, problem } from './sandbox.ts';
import { post } from './wire.ts';

/** The component has no time but this, in milliseconds since the Unix epoch. */
export interface Clock {
  now(): number;
  sleep(ms: number): Promise<void>;
}

export interface Host {
  home: string;
  url: string;
  clock: Clock;
}

type Start = { type: 'start'; role: string; attempt: number; grant: string; tools: string[] };
type Effect = Start | { type: 'ask'; subject: string } | { type: 'stop' | 'end' };
type Order = { type: 'wait'; ms: number } | { type: 'go' | 'send' | 'call' | 'stop' };

/** What each role may reach. It builds the cells and, in the journal, is the run's manifest. */
function grants(spec: object, home: string, workspace: string, write: boolean) {
  const wanted: { roles: Role[]; planner?: Role } = JSON.parse(instance([]).audit.grants(JSON.stringify(spec)));
  const give = (role: Role) => grant(role, home, workspace, write);
  const roles = wanted.roles.map(give);
  return {
    manifest: { workspace, ceiling: { write }, roles },
    all: roles.concat(wanted.planner ? give(wanted.planner) : []),
  };
}

/** `start` or `resume` one, then `drive` it. */
export class Run {
  readonly #host: Host;
  readonly #coordinator: Coordinator;
  readonly #journal: Journal;
  readonly #grants: Map<string, Grant>;
  readonly #effects: Effect[] = [];

  private constructor(host: Host, coordinator: Coordinator, journal: Journal, all: Grant[]) {
    this.#host = host;
    this.#coordinator = coordinator;
    this.#journal = journal;
    this.#grants = new Map(all.map((granted) => [granted.name, granted]));
  }

  static start(host: Host, team: string, mission: string, model: string, folder: string, write: boolean): Run {
    const workspace = openWorkspace(folder, host.home);
    const request = {
      team: { file: team, key: realpathSync(team), text: readFileSync(team, 'utf8') },
      mission,
      cwd: workspace,
      settings: { providers: { local: {} } },
      model: `local/${model}`,
      allow: write ? ['write'] : [],
      limits: { maxConcurrent: 1 },
    };
    // Held until the first record is in the journal, so that the run's skills cannot be removed meanwhile.
    return locked(host.home, () => {
      const store = instance(storeMounts(host.home));
      const { spec, warnings, withheld } = JSON.parse(store.presets.prepare(JSON.stringify(request)));
      console.error('warnings: %j, withheld: %j', warnings, withheld);
      const { manifest, all } = grants(spec, host.home, workspace, write);
      const now = host.clock.now();
      const id = new Date(now).toISOString().replace(/[-:Z]/g, '').replace(/[T.]/g, '-');
      const { orchestration } = instance([]);
      const [coordinator, step] = orchestration.Run.start(
        BigInt(now),
        id,
        JSON.stringify(spec),
        JSON.stringify(manifest),
      );
      const run = new Run(host, coordinator, Journal.create(host.home, id), all);
      run.#commit(step);
      return run;
    });
  }

  /** A run keeps the workspace and the ceiling that it started with. */
  static resume(host: Host, id: string, approve: string[]): Run {
    const journal = new Journal(host.home, id);
    const [coordinator, whole] = instance([]).orchestration.Run.replay(readFileSync(journal.path));
    journal.keep(whole);
    const { spec, manifest } = JSON.parse(coordinator.snapshot());
    const { all } = grants(spec, host.home, openWorkspace(manifest.workspace, host.home), manifest.ceiling.write);
    const run = new Run(host, coordinator, journal, all);
    run.#command({ type: 'resume', approve });
    return run;
  }

  /** Returns the result. No role is at work between two effects, so `stop` and `end` need nothing done. */
  async drive(): Promise<{ status: string }> {
    for (let effect = this.#effects.shift(); effect; effect = this.#effects.shift()) {
      if (effect.type === 'start') {
        try {
          await this.#work(effect);
        } catch (error) {
          if (!(error instanceof WebAssembly.RuntimeError)) throw error;
          this.#report(effect, JSON.stringify({ type: 'crash', message: error.message }));
        }
      } else if (effect.type === 'ask') {
        this.#command({ type: 'defer', subject: effect.subject });
      }
    }
    return JSON.parse(this.#coordinator.view('{}'));
  }

  /** Drives one attempt of one role in a cell of its own. */
  async #work(start: Start): Promise<void> {
    const granted = this.#grants.get(start.grant);
    if (!granted || start.tools.some((tool) => !granted.tools.includes(tool))) {
      throw problem('not-granted', `role "${start.role}" would be offered a tool that it was not granted`);
    }
    const promised = granted.mounts.map(({ path, real, access }) => ({ path, real, writable: access === 'write' }));
    for (const { real } of promised.filter(({ writable }) => writable)) mkdirSync(real, { recursive: true });
    const conversation = instance(granted.mounts).cell.Conversation.open(promised, JSON.stringify(start));
    for (;;) {
      const order = this.#report(start, conversation.next());
      if (order.type === 'stop') return;
      if (order.type === 'wait') await this.#host.clock.sleep(order.ms);
      if (order.type === 'call') conversation.call();
      if (order.type === 'send') {
        const body = conversation.request(JSON.stringify(order));
        conversation.close(await post(this.#host.url, body, (data) => conversation.chunk(data)));
      }
    }
  }

  #report({ role, attempt }: Start, event: string): Order {
    const step = this.#coordinator.report(BigInt(this.#host.clock.now()), role, attempt, event);
    this.#commit(step);
    return JSON.parse(step.order as string);
  }

  #command(command: object): void {
    this.#commit(this.#coordinator.command(BigInt(this.#host.clock.now()), JSON.stringify(command)));
  }

  /** Nothing in a step is acted on before its records are on disk. */
  #commit(step: Step): void {
    this.#journal.append(step.records);
    this.#effects.push(...step.effects.map((effect) => JSON.parse(effect)));
  }
}
