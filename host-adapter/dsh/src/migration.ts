// Gathers what the replaced plugins stored. The component reads it and decides what becomes of it.

import * as fs from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { MigrateOptions, MigrationReport } from '#contract';
import { expandTilde } from './config.ts';
import { decode } from './documents.ts';
import { pluginSettings } from './plugin-settings.ts';
import { type Found, readFound, unread } from './sandbox/found.ts';
import { makeExecutable } from './sandbox/library.ts';
import { Problem } from './sandbox/problem.ts';
import type { Parts } from './teamcell.ts';

const MAX_FILE_BYTES = 10 << 20;
const MAX_TOTAL_BYTES = 256 << 20;

type Uses = Parts<'config' | 'harness' | 'home' | 'store' | 'terms'>;

export class Migration {
  readonly #parts: Uses;

  constructor(parts: Uses) {
    this.#parts = parts;
  }

  /** What a migration would do, or `undefined` if it would change nothing. */
  async pending(): Promise<MigrationReport | undefined> {
    const report = await this.#migrate(true);
    return report.items.some(({ status }) => status !== 'unchanged') ? report : undefined;
  }

  run(): Promise<MigrationReport> {
    return this.#migrate(false);
  }

  async #migrate(dryRun: boolean): Promise<MigrationReport> {
    const { config, harness, home, store } = this.#parts;
    const files = this.#gather();
    const hasProfile = files.some(({ path }) => path.startsWith(`profiles/${harness.profile}/`));
    const own = { ownEntriesDir: Boolean(config.entriesDir), ownSkillRoot: Boolean(config.skillRoot) };
    const options: MigrateOptions = {
      ...own,
      dryRun,
      profile: hasProfile ? harness.profile : undefined,
      settings: this.#parts.terms.settings(),
      hostTools: await this.#parts.terms.hostTools(),
    };
    return store.locked(() => {
      const migrate = (more: MigrateOptions) => {
        const request = JSON.stringify({ ...options, ...more });
        const { report, executables } = store.read((guest) => guest.migration.migrate(files, request));
        makeExecutable(home, executables);
        return decode<MigrationReport>(report);
      };
      if (!dryRun) migrate({ dryRun: true, stage: true });
      return migrate({});
    });
  }

  /** A Harness home also holds credentials, so only the files that the contract lists are read. */
  #gather(): Found[] {
    const { config, harness } = this.#parts;
    const found: Found[] = [];
    let bytes = 0;
    const add = (path: string, real: string, why?: string, cut?: typeof pluginSettings) => {
      if (!fs.lstatSync(real, { throwIfNoEntry: false })) return;
      const file = why ? unread(path, why) : readFound(path, real, MAX_FILE_BYTES, cut);
      found.push(file);
      bytes += file.content.val.length;
      if (bytes > MAX_TOTAL_BYTES) {
        throw new Problem('invalid', 'too-large', `${real}: more than ${MAX_TOTAL_BYTES >> 20} MiB to migrate so far`);
      }
    };

    const profiles = entries(join(harness.home, 'profiles')).filter((entry) => entry.isDirectory());
    const patches = profiles.map(({ name }) => `profiles/${name}/cordis.patch.yml`);
    for (const path of ['cordis.patch.yml', ...patches, 'settings.yaml', 'settings.yaml.imported']) {
      add(path, join(harness.home, path), undefined, pluginSettings);
    }
    add('storages/team-models/state.json', join(harness.home, 'storages/team-models/state.json'));

    // The roster's plugin ignored DSH_HOME.
    const roster = resolve(homedir(), '.dsh', expandTilde(config.entriesDir || 'subagents'));
    for (const { path } of tree(roster)) {
      if (/(^|\/)[^./][^/]*\.ya?ml$/i.test(path)) add(`subagents/${path}`, join(roster, path));
    }

    const skills = resolve(harness.home, expandTilde(config.skillRoot || 'agent-team-presets/team-skills'));
    for (const { path, isLink } of tree(skills)) {
      const why = path.startsWith('inbox/') ? 'not imported yet' : isLink ? 'a link' : undefined;
      if (/^(registry\.json$|bindings\.json$|assets\/|inbox\/)/.test(path))
        add(`team-skills/${path}`, join(skills, path), why);
    }
    return found;
  }
}

function entries(folder: string): fs.Dirent[] {
  return fs.existsSync(folder) ? fs.readdirSync(folder, { withFileTypes: true }) : [];
}

/** Everything but the folders beneath `root`. It follows no link. */
function* tree(root: string, prefix = ''): Generator<{ path: string; isLink: boolean }> {
  for (const entry of entries(join(root, prefix))) {
    if (entry.isDirectory()) yield* tree(root, `${prefix}${entry.name}/`);
    else yield { path: prefix + entry.name, isLink: entry.isSymbolicLink() };
  }
}
