// Holds an agent to its prompt and its tools. Harness ignores some set-up in silence, and it and its plugins add tools
// where no filter reaches. So nothing rests on set-up: each request is checked as it leaves, and each call as it runs.

import { FIRST, type Scope } from './scope.ts';

export interface Gate {
  prompt: string;
  admits(tool: string): boolean;
  /** Whether it has a tool of this name in place of Harness's, so that Harness's advice on that one is wrong. */
  replaces(tool: string): boolean;
}

export function confine(scope: Scope, { prompt, admits, replaces }: Gate): void {
  const { agent } = scope;
  const isWithheld = (tool: string) => !admits(tool) || replaces(tool);
  const unadvised = new Set(agent.hostTools.filter(isWithheld).map((tool) => `tool:${tool}`));
  scope.setPersona(prompt);
  scope.withhold(isWithheld);
  scope.guard(({ name }) => (admits(name) ? undefined : `${name} is not among the tools of your role`));

  scope.on(
    'system-prompt/assemble',
    async (_assembly, _context, next) => {
      const assembly = await next();
      // Later releases list no tools here. A stray one then fails the request, below.
      const strays = assembly.tools?.filter(({ name }) => !admits(name)) ?? [];
      for (const { name } of strays) unadvised.add(`tool:${name}`);
      const sections = assembly.sections.filter(({ name }) => !unadvised.has(name));
      return { ...assembly, sections, tools: assembly.tools?.filter((tool) => !strays.includes(tool)) };
    },
    FIRST,
  );

  scope.guardRequests((request) => {
    const stray = request.tools?.find(({ name }) => !admits(name));
    if (stray) return `the request offers the tool ${stray.name}, which was not granted`;
    const hasPrompt = agent.generation.systemOf(request).includes(prompt);
    return hasPrompt ? undefined : "the request lacks the role's prompt; another plugin may have replaced it";
  });
}
