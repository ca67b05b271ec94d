import type { Manifest, Seats } from '#contract';
import type { Agent } from '../harness/agent.ts';
import { CELL_TOOLS } from '../sandbox/grant.ts';
import { describe, describeRole } from '../sandbox/manifest.ts';
import { Problem } from '../sandbox/problem.ts';
import type { Parts } from '../teamcell.ts';

/** What a conversation's captain and members can reach, from the values that confine them. The captain is last. */
export async function auditConversation(
  parts: Parts<'calls' | 'harness' | 'home' | 'leads' | 'members' | 'store' | 'terms'>,
  lead: Agent | undefined,
): Promise<Manifest> {
  const { calls, harness, home, leads, members, store } = parts;
  const captaincy = lead && (await leads.captaincy(lead));
  if (!lead || !captaincy) throw new Problem('refused', 'no-selection', 'no team is selected for the conversation');
  const seats: Seats = JSON.parse(store.read((guest) => guest.captain.seats(lead.id)));
  const available = [...CELL_TOOLS, ...lead.hostTools, ...harness.replyTools];
  const roles = seats.members.map((seat) => {
    const grant = members.grant(seat, lead.workspace, lead.mode);
    const tools = grant.tools.filter((tool) => available.includes(tool));
    const isConfined = (tool: string) => CELL_TOOLS.includes(tool) || calls.isOurs(tool);
    return describeRole(seat.name, { ...grant, tools }, isConfined, seat.routes);
  });
  const { grant, admits } = captaincy;
  const route = await harness.nextRoute(lead);
  const isConfined = (tool: string) => grant.tools.includes(tool) || calls.isOurs(tool);
  const tools = lead.tools.filter(admits);
  const captain = describeRole(seats.captain.role.name, { ...grant, tools }, isConfined, route ? [route] : []);
  const subject = { team: seats.captain.team, cwd: lead.workspace, limits: seats.limits, isConversation: true };
  return describe(subject, [...roles, captain], home, parts.terms.ceiling(lead));
}
