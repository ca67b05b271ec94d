import { createRequire } from 'node:module';
import type { Context } from '@deepseek-ai/cordis';
import { testedOnHarness } from '../../package.json';

/** The methods that the plugin cannot work without, by service. */
const NEEDED = {
  agents: ['get', 'list'],
  llm: ['listProviders', 'resolveCallConfig'],
  subagents: ['start', 'startContinuable', 'followup', 'drainContinuableDescendants'],
  systemPrompt: ['assemble', 'section', 'variable'],
  tools: ['get', 'guard', 'presentAs', 'register', 'restrict', 'view'],
};

export const SERVICES = Object.keys(NEEDED);

/** Says what is wrong with this Harness, if anything is, and whether the plugin can run on it all the same. */
export function checkSupport(ctx: Context): { usable: boolean; warning?: string } {
  const { version } = createRequire(import.meta.url)('@deepseek-ai/dsh-agent/package.json');
  const versions = `This is Harness ${version}, and the plugin is tested on ${testedOnHarness.join(', ')}.`;
  const missing = Object.entries(NEEDED).flatMap(([service, methods]) =>
    methods
      .filter((method) => typeof ctx.get(service)?.[method] !== 'function')
      .map((method) => `${service}.${method}`),
  );
  if (missing.length > 0) {
    return { usable: false, warning: `the plugin is off, because Harness lacks ${missing.join(', ')}. ${versions}` };
  }
  return { usable: true, warning: testedOnHarness.includes(version) ? undefined : versions };
}
