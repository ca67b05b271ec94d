import { mkdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, Problem } from './problem.ts';

/** The folders that the store instance sees. `config.yaml` and `runs` are not among them. */
export const DATA_FOLDERS = ['teams', 'subagents', 'skills', 'models', 'state'];

/** Where teams, skills and runs are kept. It is opened on first use, so that a broken one cannot stop Harness. */
export class Home {
  /** As it was configured. */
  readonly named: string;
  #real: string | undefined;

  constructor(named: string) {
    this.named = named;
  }

  /** The real path of something in the home. Creates the home, private to the user, if it is missing. */
  path(...parts: string[]): string {
    this.#real ??= this.#open();
    return join(this.#real, ...parts);
  }

  #open(): string {
    try {
      for (const name of [...DATA_FOLDERS, 'runs']) mkdirSync(join(this.named, name), { recursive: true, mode: 0o700 });
      return realpathSync(this.named);
    } catch (error) {
      const message = `teamcell's home ${this.named} cannot be used (${messageOf(error)}); mend it, or set TEAMCELL_HOME`;
      throw new Problem('invalid', 'broken-home', message);
    }
  }
}
