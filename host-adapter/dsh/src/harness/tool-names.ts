// What is known of Harness's tools.

import type { Context } from '@deepseek-ai/cordis';

/** Code mode's one tool. It is in no filter's reach. */
export const RUN_CODE = 'run_code';
/** A file tool for which a cell has no counterpart. No role is offered it. */
export const UNCONFINED_EDITOR = 'str_replace_editor';
export const SEND_MESSAGE = 'send_message';
export const INTERRUPT = 'interrupt_agent';
/** Where those two take the agent that is meant, in one release or another. */
export const RECIPIENT_KEYS = ['subagent_id', 'agent_id', 'agent', 'target'];

/** None of these changes a file, runs a program or starts an agent, other than the ones that policies name for it. */
const KNOWN = new Set(
  `read glob grep write edit bash skill read_image web_search web_fetch working_directory todo_write present
   ask_user_question exit_plan_mode create_goal get_goal update_goal job_list job_output job_kill
   list_mcp_resources list_mcp_resource_templates read_mcp_resource
   send_message list_agents wait_agent interrupt_agent
   team_task_create team_task_get team_task_list team_task_update`.split(/\s+/),
);

export const isKnown = (tool: string): boolean => KNOWN.has(tool);

/** Whether a call sets a subagent to work. */
export const isSubagentTool = (tool: string): boolean => tool.startsWith('subagent') || tool === SEND_MESSAGE;

interface Registry {
  view?(scope?: object): { visible: Map<string, unknown> };
  /** In later releases, by their upgrade guides. */
  getAll?(scope?: object): { name: string }[];
}

/** `view` is private. The public `schemas` copies every schema, which takes 3 ms, and each turn asks. */
export function toolsIn(ctx: Context, scope: object | undefined): string[] {
  const tools = ctx.get('tools') as unknown as Registry;
  return tools.view ? [...tools.view(scope).visible.keys()] : (tools.getAll?.(scope).map(({ name }) => name) ?? []);
}
