// The slash commands /subagent and /team.

import type { ListedSubagent, Manifest, MigrationReport, Roster, TeamListing, TeamQuery, View } from '#contract';
import { parseBudget } from './budget.ts';
import { auditConversation } from './captain/audit.ts';
import { decode, encode } from './documents.ts';
import { featuresOff, offText } from './features.ts';
import type { Agent } from './harness/agent.ts';
import { auditTeam } from './reach.ts';
import { diffOf, tend } from './run/changes.ts';
import { messageOf, Problem } from './sandbox/problem.ts';
import { inProject } from './sandbox/project.ts';
import type { Parts } from './teamcell.ts';

const LISTED_TEAMS = 50;

interface Verb {
  /** Words in brackets are optional, and the last takes the rest of the line. */
  usage: string;
  /** Whether its one argument may have spaces. */
  takesWords?: boolean;
  run(
    parts: Parts<
      | 'accounts'
      | 'calls'
      | 'config'
      | 'harness'
      | 'home'
      | 'leads'
      | 'members'
      | 'migration'
      | 'runs'
      | 'store'
      | 'terms'
    >,
    agent: Agent,
    first: string,
    rest: string,
  ): Promise<string> | string;
}

const moving = (chore: 'undo' | 'apply'): Verb => ({
  usage: 'RUN [PATH]',
  run: async ({ home }, agent, run, path) =>
    (await tend(home, run, { chore, paths: path ? [path] : [] }, agent)).message,
});

/** A role's name may have spaces, so the longest that begins the line is meant. */
function splitRole({ roles }: View, line: string): [role: string, rest: string] {
  const names = roles.flatMap((role) => [role, ...(role.instances ?? [])]).map(({ name }) => name);
  const fits = names.filter((name) => `${line} `.startsWith(`${name} `)).sort((a, b) => b.length - a.length);
  const role = fits[0] ?? line.split(/\s/)[0] ?? '';
  return [role, line.slice(role.length).trim()];
}

const VERBS: Record<string, Verb> = {
  list: {
    usage: '[QUERY]',
    takesWords: true,
    run: (parts, agent, ...words) => listTeams(parts, agent, words.join(' ')),
  },
  use: {
    usage: 'TEAM',
    async run({ leads }, agent, team) {
      const warnings = await leads.select(agent.id, team, agent.workspace);
      return [`This conversation now captains ${team}.`, ...warnings.map((warning) => `! ${warning}`)].join('\n');
    },
  },
  off: {
    usage: '',
    async run({ leads }, agent) {
      await leads.select(agent.id, undefined);
      return 'No team. The conversation is its own again once no member is at work.';
    },
  },
  reset: {
    usage: '',
    async run({ leads }, agent) {
      await leads.dismiss(agent.id);
      return "This conversation's team, members, task board and spending are forgotten.";
    },
  },
  budget: {
    usage: '[BUDGET]',
    takesWords: true,
    async run({ accounts }, agent, ...words) {
      const { budget, usage, cost, costIsPartial } = await accounts.of(agent.id).set(parseBudget(words.join(' ')));
      const parts = [
        budget.tokens !== undefined && `${usage.input + usage.output} of ${budget.tokens} tokens`,
        budget.money !== undefined &&
          `${cost.toFixed(4)} of ${budget.money} in money${costIsPartial ? ' (partial: some requests had no price)' : ''}`,
      ].filter(Boolean);
      return `This conversation's team has ${parts.length > 0 ? `spent ${parts.join(', and ')}` : 'no budget'}.`;
    },
  },
  run: {
    usage: 'TEAM MISSION',
    async run({ calls, config }, agent, template, mission) {
      const request = { agent, signal: new AbortController().signal };
      const { run } = await calls.call(config.toolName, { template, mission, run_in_background: true }, request);
      return `Started run ${run}.`;
    },
  },
  runs: {
    usage: '',
    run({ runs }, agent) {
      const line = (id: string) => {
        try {
          return `- ${id}: ${runs.summary(id).status}`;
        } catch (error) {
          return `- ${id}: cannot be read: ${messageOf(error)}`;
        }
      };
      return runs.ofConversation(agent.id).map(line).join('\n') || 'This conversation has started no run.';
    },
  },
  show: { usage: 'RUN', run: ({ runs }, _, run) => runs.text(run) },
  diff: {
    usage: 'RUN [PATH]',
    run: async (parts, _, run, path) =>
      (await diffOf(parts, run, { type: 'preview', paths: path ? [path] : [] })) || 'No file was changed.',
  },
  undo: moving('undo'),
  apply: moving('apply'),
  approve: {
    usage: 'RUN ROLE',
    run: ({ runs }, agent, run, role) => runs.answer(run, role, 'approve', '', agent).then(() => `Approved ${role}.`),
  },
  reject: {
    usage: 'RUN ROLE [REASON]',
    async run({ runs }, agent, run, rest) {
      const [role, reason] = splitRole(runs.view(run, { brief: true }), rest);
      await runs.answer(run, role, 'reject', reason, agent);
      return `Rejected ${role}.`;
    },
  },
  say: {
    usage: 'RUN ROLE TEXT',
    async run({ runs }, agent, run, rest) {
      const [role, text] = splitRole(runs.view(run, { brief: true }), rest);
      await runs.tell(run, role, text, agent);
      return `${role} gets it with its next request.`;
    },
  },
  more: {
    usage: 'RUN MESSAGE',
    async run({ runs }, agent, run, message) {
      await runs.proceed(run, { message }, agent);
      return `Run ${run} goes on with the message.`;
    },
  },
  log: {
    usage: 'RUN [ROLE]',
    run: ({ runs }, _, run, role) => runs.log(run, role) || 'There is nothing of that role.',
  },
  resume: {
    usage: 'RUN [BUDGET]',
    async run({ runs }, agent, run, budget) {
      await runs.proceed(run, { budget: parseBudget(budget) }, agent);
      return `Resumed run ${run}.`;
    },
  },
  cancel: {
    usage: 'RUN [ROLE]',
    run: async ({ runs }, _, run, role) => (await runs.cancel(run, role || undefined)).text,
  },
  model: {
    usage: 'RUN ROLE [ROUTE]',
    async run({ runs }, _, run, rest) {
      const [role = '', route] = rest.split(/\s+/);
      await runs.switchModel(run, role, route, 'team');
      return `From its next request, ${role} uses ${route ?? 'its usual model'}.`;
    },
  },
  audit: {
    usage: '[TEAM]',
    async run(parts, agent, team) {
      const asCaptain = async () => `In this conversation:\n${manifestText(await auditConversation(parts, agent))}`;
      if (!team) return asCaptain();
      const asRun = `In a run:\n${manifestText(await auditTeam(parts, team, agent.id))}`;
      return parts.leads.selected(agent.id) === team ? `${await asCaptain()}\n\n${asRun}` : asRun;
    },
  },
  migrate: { usage: '', run: async ({ migration }) => reportText(await migration.run()) },
};

const usageOf = (verb: string) => `/team ${verb} ${VERBS[verb]?.usage}`.trim();
const USAGE = Object.keys(VERBS).map(usageOf).join('\n');

export function addCommands(
  parts: Parts<
    | 'accounts'
    | 'calls'
    | 'config'
    | 'harness'
    | 'home'
    | 'leads'
    | 'members'
    | 'migration'
    | 'runs'
    | 'store'
    | 'terms'
  >,
): void {
  parts.harness.addCommand({
    name: 'subagent',
    description: 'List the named subagents',
    run: (agent) => listSubagents(parts, agent),
  });
  parts.harness.addCommand({
    name: 'team',
    description: 'List, select, run and audit agent teams',
    hint: Object.keys(VERBS).join(' | '),
    async run(agent, input) {
      if (!input) return `${await listTeams(parts, agent, '')}\n\n${USAGE}`;
      const [, name = '', first = '', rest = ''] = /^(\S+)\s*(\S*)\s*(.*)$/s.exec(input) ?? [];
      const verb = Object.hasOwn(VERBS, name) ? VERBS[name] : undefined;
      if (!verb) throw new Problem('invalid', 'usage', `/team has no ${JSON.stringify(name)}. Use one of:\n${USAGE}`);
      const words = verb.usage.split(' ').filter(Boolean);
      const given = [first, rest].filter(Boolean).length;
      const tooMany = given > words.length && !verb.takesWords;
      if (tooMany || given < Math.min(2, words.filter((word) => !word.startsWith('[')).length)) {
        throw new Problem('invalid', 'usage', `Use ${usageOf(name)}`);
      }
      return verb.run(parts, agent, words[0] === 'RUN' ? parts.runs.find(first, agent.workspace) : first, rest);
    },
  });
}

async function listTeams(
  parts: Parts<'harness' | 'leads' | 'migration' | 'store'>,
  agent: Agent,
  search: string,
): Promise<string> {
  const query = encode<TeamQuery>({ search, limit: LISTED_TEAMS });
  const list = inProject(agent.workspace, (guest) => guest.presets.list(query));
  const { teams, matched, diagnostics } = decode<TeamListing>(parts.store.read(list));
  const more = matched > teams.length ? [`and ${matched - teams.length} more; /team list QUERY searches them`] : [];
  return [
    `Selected: ${parts.leads.selected(agent.id) ?? 'no team'}`,
    ...teams.map(({ id, name }) => `- ${id}: ${name}`),
    ...more,
    ...(await closingLines(parts, diagnostics)),
  ].join('\n');
}

async function listSubagents(parts: Parts<'harness' | 'home' | 'migration' | 'store'>, agent: Agent): Promise<string> {
  const list = inProject(agent.workspace, (guest) => guest.roster.list());
  const { subagents, diagnostics } = decode<Roster>(parts.store.read(list));
  const line = ({ id, description, provider, model, backgroundMode, enabled }: ListedSubagent) => {
    const route = [provider, model].filter(Boolean).join('/') || "the conversation's model";
    const flags = [route, backgroundMode === 'continuable' && backgroundMode, enabled === false && 'disabled'];
    return `- ${id}: ${description} [${flags.filter(Boolean).join(', ')}]`;
  };
  const heading = `Subagents in ${parts.home.path('subagents')}: ${subagents.length}`;
  return [heading, ...subagents.map(line), ...(await closingLines(parts, diagnostics))].join('\n');
}

async function closingLines(
  { harness, migration }: Parts<'harness' | 'migration'>,
  diagnostics: { message: string }[],
): Promise<string[]> {
  const offer = 'The plugins that teamcell replaces have data here. /team migrate copies it, and changes none of it.';
  const failed = (error: unknown) => [`! ${messageOf(error)}`];
  const closing = await migration.pending().then((pending) => (pending ? [offer] : []), failed);
  const off = featuresOff(harness).map((off) => `! ${offText(off)}`);
  return [...diagnostics.map(({ message }) => `! ${message}`), ...closing, ...off];
}

function manifestText({ roles, notConfined }: Manifest): string {
  const list = (items: string[]) => items.join(', ') || 'none';
  const lines = roles.flatMap(({ name, tools, mounts, unconfined = [], routes }) => [
    name,
    `  mounts: ${list(mounts.map(({ path, access }) => `${path} (${access})`))}`,
    `  confined tools: ${list(tools.filter((tool) => !unconfined.includes(tool)))}`,
    `  unconfined tools: ${list(unconfined)}`,
    `  routes: ${list(routes.map(({ route }) => route))}`,
  ]);
  return [...lines, '', 'Not confined:', ...notConfined.map(({ text }) => `- ${text}`)].join('\n');
}

function reportText({ items, leftBehind, warnings }: MigrationReport): string {
  const lines = [
    ...items.map(({ status, kind, name }) => `- ${status}: ${kind} ${name}`),
    ...leftBehind.map(({ kind, name, reason }) => `- left behind: ${kind} ${name}: ${reason}`),
    ...warnings.map((warning) => `! ${warning}`),
  ];
  return lines.join('\n') || 'There is nothing to migrate.';
}
