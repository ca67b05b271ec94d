// The component's JSON documents, as far as this host reads them. wit/ describes them in full.

/** `provider/model[$effort]`. */
export type Route = string;

export interface PinnedSkill {
  name: string;
  description: string;
  digest: string;
}

export interface RoleSpec {
  name: string;
  tools: string[];
  workspace?: 'read' | 'write';
  writes?: string[];
  skills?: PinnedSkill[];
  maxTokens?: number;
  maxDepth?: number;
  subagentProvider?: string;
}

export interface Spec {
  team: { id: string; name: string };
  cwd: string;
  dispatch: Route | null;
  allow: ('write' | 'shell')[];
  limits: { maxDepth: number };
  captain: RoleSpec | null;
  roles: RoleSpec[];
}

export interface ToolSpec {
  name: string;
  description: string;
  parameters: Record<string, unknown>;
}

/** A tool as the WIT has it, with its schema as text. */
export function toolSpec(tool: { name: string; description: string; parameters: string }): ToolSpec {
  return { name: tool.name, description: tool.description, parameters: JSON.parse(tool.parameters) };
}

export type Filter = { allow: string[] } | { deny: string[] };

/** What the captain or a member of a conversation's team is given. */
export interface Seat {
  conversation: string;
  child?: string;
  name: string;
  team: { id: string; name: string };
  system: string;
  role: RoleSpec;
  filter: Filter;
  routing: unknown;
  maxDepth: number;
  /** Whether it is a subagent from the roster, rather than a member of the team. */
  delegated: boolean;
}

/** One reply of a model. */
export interface Said {
  content: string;
  calls: { id: string; name: string; arguments: string }[];
}

export interface Start {
  type: 'start';
  role: string;
  attempt: number;
  system: string;
  prompt: string;
  tools: string[];
  extraTools: (ToolSpec & { submits?: boolean })[];
  route: Route | null;
  maxTokens: number | null;
  history: unknown[];
  delegations?: Delegation[];
}

/** A role's tool call that started a run, and has no result yet. */
export interface Delegation {
  call: string;
  run: string;
  reply: unknown;
}

export type Effect =
  | Start
  | { type: 'stop'; role: string; attempt: number }
  | { type: 'ask'; subject: string; question: string }
  | { type: 'end'; status: string };

export type Order =
  | { type: 'go' | 'call' }
  | { type: 'wait'; ms: number }
  | { type: 'send'; route?: Route | null }
  | { type: 'tell'; text: string }
  | { type: 'end' }
  | { type: 'stop'; message?: string };

export interface Note {
  warning: boolean;
  text: string;
}

/** An event from a role, or a command for a run. */
export type Message = { type: string } & Record<string, unknown>;

/** A run's result so far, which is also its board. */
export type View = { run: string; status: string } & Record<string, unknown>;
