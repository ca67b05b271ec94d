import type {
  Command,
  Event,
  Manifest,
  Query,
  ReportOptions,
  RunSummary,
  Snapshot,
  Spec,
  Task,
  View,
  ViewOptions,
} from '#contract';
import { COORDINATOR } from '../sandbox/grant.ts';
import { type Guest, Instance } from '../sandbox/instance.ts';
import { readJournal } from '../sandbox/journal.ts';

type Run = Guest['orchestration']['Run']['prototype'];
export type Step = ReturnType<Run['command']>;

/** The events of every turn that lead to no scheduling. */
const RECORDED: Event['type'][] = ['turn', 'tool-start', 'tool-end', 'advise'];

const now = () => BigInt(Date.now());

/** One run's state machine, in an instance that has no preopens. */
export class Coordinator {
  readonly #instance: Instance;
  readonly #run: Run;
  /** Whether a process is driving the run. */
  live = true;

  private constructor(instance: Instance, run: Run) {
    this.#instance = instance;
    this.#run = run;
  }

  static start(id: string, spec: Spec, manifest: Manifest): [Coordinator, Step] {
    const instance = new Instance(COORDINATOR);
    const documents = [JSON.stringify(spec), JSON.stringify(manifest)] as const;
    const [run, step] = instance.call((guest) => guest.orchestration.Run.start(now(), id, ...documents));
    return [new Coordinator(instance, run), step];
  }

  /** Also returns the length of the journal's whole lines. */
  static replay(folder: string): [Coordinator, bigint] {
    const instance = new Instance(COORDINATOR);
    let run: Run | undefined;
    const whole = readJournal(folder, (part) =>
      instance.call((guest) => {
        if (run) return run.extend(part);
        const [begun, whole] = guest.orchestration.Run.replay(part);
        run = begun;
        return whole;
      }),
    );
    return [new Coordinator(instance, run as Run), whole];
  }

  /** Folds the records from the byte `from`, and returns where the whole lines now end. */
  extend(folder: string, from: bigint): bigint {
    return readJournal(folder, (part) => this.#instance.call(() => this.#run.extend(part)), from);
  }

  get dead(): boolean {
    return this.#instance.dead;
  }

  report(role: string, attempt: number, event: Event): Step {
    const untimed = RECORDED.includes(event.type);
    return this.#instance.call(() => this.#run.report(now(), role, attempt, JSON.stringify(event)), { untimed });
  }

  command(command: Command): Step {
    return this.#instance.call(() => this.#run.command(now(), JSON.stringify(command)));
  }

  view(options: ViewOptions = {}): View {
    return JSON.parse(this.#instance.call(() => this.#run.view(JSON.stringify({ ...options, live: this.live }))));
  }

  text(): string {
    return this.#instance.call(() => this.#run.render('text', JSON.stringify({ live: this.live })));
  }

  html(options: ReportOptions): string {
    return this.#instance.call(() =>
      this.#run.render('html', JSON.stringify({ ...options, full: true, live: this.live })),
    );
  }

  query(query: Query): Task | undefined {
    const task = this.#instance.call(() => this.#run.query(JSON.stringify(query)));
    return task && JSON.parse(task);
  }

  summary(): RunSummary {
    return JSON.parse(this.#instance.call(() => this.#run.summary(this.live)));
  }

  snapshot(): Snapshot & { manifest: Partial<Manifest> | null } {
    return JSON.parse(this.#instance.call(() => this.#run.snapshot()));
  }
}
