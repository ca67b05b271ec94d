import type { Settings } from '#contract';
import { Agents } from './agents.ts';
import { addCommands } from './commands.ts';
import { type Config, unknownKeys } from './config.ts';
import { encode } from './documents.ts';
import { teamEngine } from './engine.ts';
import { featuresOff, offLine } from './features.ts';
import { type Context, Harness } from './harness/harness.ts';
import { SERVICES, untested } from './harness/support.ts';
import { warn } from './log.ts';
import { servePages } from './pages/index.ts';
import { messageOf } from './sandbox/problem.ts';
import { Teamcell } from './teamcell.ts';

export { Config } from './config.ts';
export const name = 'teamcell';
export const inject = SERVICES;

export function apply(ctx: Context, config: Config): void {
  const harness = new Harness(ctx);
  const teamcell = new Teamcell(harness, config);
  const { calls, runs } = teamcell;
  const agents = new Agents(teamcell);
  if (harness.lacks('tools').length === 0) calls.register();
  addCommands(teamcell);
  servePages(teamcell);
  harness.provide('teamEngine', teamEngine(teamcell));
  let isFirst = true;
  harness.onAgent((agent) => {
    // Only by now are all of Harness's services there.
    for (const off of isFirst ? featuresOff(harness) : []) warn(offLine(off));
    isFirst = false;
    agents.adopt(agent);
  });
  harness.onAgentGone((agent) => {
    agents.forget(agent);
    void runs.stop(agent);
  });
  harness.onStop(async () => {
    agents.forgetAll();
    await runs.stop();
  });
  diagnose(teamcell);
}

/** Says at the start what would otherwise be found at the first call. Nothing here may stop Harness. */
function diagnose(teamcell: Teamcell): void {
  const warning = untested();
  if (warning) warn(warning);
  for (const key of unknownKeys(teamcell.config)) warn(`the config key \`${key}\` is unknown, and is ignored`);
  try {
    // Providers register later, so routes are checked only for their form.
    const settings = encode<Settings>({ ...teamcell.terms.settings(), providers: undefined });
    const fault = teamcell.store.read((guest) => guest.models.checkSettings(settings));
    if (fault) warn(`${fault.path.join('.')}: ${fault.message}`);
  } catch (error) {
    warn(messageOf(error));
  }
}
