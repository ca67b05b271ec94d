import type { Harness } from '../harness/harness.ts';
import { Scope } from '../harness/scope.ts';
import { INTERRUPT, SEND_MESSAGE } from '../harness/tool-names.ts';

/** Lets a captain reach an instance as `executor-2`, where Harness's tools want its id. Agent Teams goes by name. */
export function addressByName(harness: Harness, captain: Scope, idOf: (name: string) => string): void {
  if (harness.teams.hasRoster) return;
  // Agent Teams fails to load if the captain has tools of these names.
  const scope = new Scope(captain.agent);
  captain.onClose(() => scope.close());
  scope.onClose(harness.teams.onArrival(() => scope.close()));
  scope.readdress(INTERRUPT, idOf);
  scope.addTool({
    name: SEND_MESSAGE,
    description:
      'Sends a message to a member that you have spawned, or to another background subagent of yours. ' +
      'It keeps its conversation, and you are told when it has finished.',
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
      await harness.children.send(agent, idOf(to), message, signal);
      return { content: `message sent to ${to}` };
    },
  });
}
