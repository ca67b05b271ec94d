import { join, resolve } from 'node:path';
import { Calls } from './calls.ts';
import { Accounts } from './captain/accounts.ts';
import { Leads } from './captain/leads.ts';
import { Members } from './captain/members.ts';
import { Routers } from './captain/routers.ts';
import { type Config, expandTilde } from './config.ts';
import type { Harness } from './harness/harness.ts';
import { Migration } from './migration.ts';
import { Overrides } from './overrides.ts';
import { Runs } from './run/runs.ts';
import { Home } from './sandbox/home.ts';
import { Store } from './sandbox/store.ts';
import { HostTerms } from './terms.ts';

/** Some of the plugin's parts. Each function and class names the ones that it uses. */
export type Parts<Name extends keyof Teamcell> = Pick<Teamcell, Name>;

/** Makes the plugin's parts, and gives them one another. */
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
  readonly terms = new HostTerms(this);

  constructor(harness: Harness, config: Config) {
    this.harness = harness;
    this.config = config;
    this.home = new Home(resolve(expandTilde(config.home || process.env.TEAMCELL_HOME || join('~', '.teamcell'))));
    this.store = new Store(this.home);
    this.runs = new Runs(this);
  }
}
