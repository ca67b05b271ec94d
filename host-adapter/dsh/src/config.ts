// The plugin's row in Harness's configuration. It takes the keys of the four plugins that it replaces.

import { homedir } from 'node:os';
import type { Seed, Template } from '#contract';
import { schema as z } from './harness/harness.ts';

export interface Config {
  home?: string;
  /** The subagent providers of a run's roles, of delegations, and of members that start fresh or as a fork. */
  provider: string;
  subagentProvider: string;
  freshProvider: string;
  forkProvider: string;
  toolName: string;
  enableRunInBackground: boolean;
  templates: Template[];
  maxConcurrentRoles?: number;
  maxRoles?: number;
  maxDepth?: number;
  maxRoleOutputChars?: number;
  maxResultChars?: number;
  budgetTokens?: number;
  budgetMoney?: number;
  approvePlan: boolean;
  defaultModel?: string;
  overrides: Seed[];
  allowSelfSelect: boolean;
  /** Where to migrate from. */
  entriesDir?: string;
  skillRoot?: string;
}

const transport = (name: string) => z.string().default(name);

export const Config = z.object({
  home: z.string(),
  provider: transport('spawn'),
  subagentProvider: transport('spawn'),
  freshProvider: transport('spawn'),
  forkProvider: transport('fork'),
  toolName: z.string().default('team'),
  enableRunInBackground: z.boolean().default(true),
  templates: z.array(z.any()),
  maxConcurrentRoles: z.natural(),
  maxRoles: z.natural(),
  maxDepth: z.natural(),
  maxRoleOutputChars: z.natural(),
  maxResultChars: z.natural(),
  budgetTokens: z.natural(),
  budgetMoney: z.number().min(0),
  approvePlan: z.boolean().default(false),
  defaultModel: z.string(),
  overrides: z.array(z.any()),
  allowSelfSelect: z.boolean().default(true),
  entriesDir: z.string(),
  skillRoot: z.string(),
});

/** What the replaced plugins stored in their rows. Migration reads these from Harness's files. */
const STORED_KEYS = ['entries', 'teams', 'selections', 'categories', 'teamCategories'];

export function unknownKeys(config: Config): string[] {
  return Object.keys(config).filter((key) => !(key in (Config.dict ?? {})) && !STORED_KEYS.includes(key));
}

/** The limits that the row sets, by the component's names for them. */
export function limitsOf(config: Config): Record<string, number> {
  const { maxConcurrentRoles: maxConcurrent, maxRoles, maxDepth, maxRoleOutputChars, maxResultChars } = config;
  const limits = { maxConcurrent, maxRoles, maxDepth, maxRoleOutputChars, maxResultChars };
  return Object.fromEntries(
    Object.entries(limits).flatMap(([name, limit]) => (limit === undefined ? [] : [[name, limit]])),
  );
}

export function expandTilde(path: string): string {
  return path.replace(/^~(?=[\\/]|$)/, homedir);
}
