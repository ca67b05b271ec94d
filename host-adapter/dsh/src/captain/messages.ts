import type { Harness } from '../harness/harness.ts';
import type { Scope } from '../harness/scope.ts';

/** Lets a captain reach an instance as `executor-2`, where Harness's tools want its id. */
export function addressByName(harness: Harness, scope: Scope, idOf: (name: string) => string): void {
  scope.translate('interrupt_agent', 'agent_id', idOf);
  scope.addTool({
    name: 'send_message',
    description:
      'Sends a message to a member that you have spawned, or to another background subagent of yours. ' +
      'It keeps its conversation, and reads the message when its present turn is over.',
    parameters: {
      type: 'object',
      properties: {
        subagent_id: { type: 'string', description: "The instance's target, such as executor-2, or a subagent's id." },
        message: { type: 'string' },
      },
      required: ['subagent_id', 'message'],
    },
    async execute(args, { agent, signal }) {
      const { subagent_id: to, message } = (args ?? {}) as Record<string, unknown>;
      if (typeof to !== 'string' || typeof message !== 'string') throw new Error('give `subagent_id` and `message`');
      await harness.sendMessage(agent, idOf(to), message, signal);
      return { content: `message queued as the next turn of ${to}` };
    },
  });
}
