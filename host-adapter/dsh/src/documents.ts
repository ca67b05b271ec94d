// The component's documents cross as JSON text. Their types are in `#contract`, which the build makes from wit/schema.

import type { Feature } from '#contract';

/** What this host does beyond the duties of WIT 1.0.0. */
export function featuresAt(ceiling: { write: boolean }): Feature[] {
  // Only a read-only conversation holds Harness's shell to less than the whole workspace.
  return [
    'fails-roles-alone',
    'delegations',
    'changes',
    'checks',
    'instances',
    'questions',
    ...(ceiling.write ? ['unbound-shells' as const] : []),
  ];
}

export const encode = <Document = never>(document: NoInfer<Document>): string => JSON.stringify(document);

export const decode = <Document>(text: string): Document => JSON.parse(text);

export interface ToolSpec {
  name: string;
  description: string;
  parameters: Record<string, unknown>;
}

/** A tool as the WIT has it, with its schema as text. */
export function toolSpec(tool: { name: string; description: string; parameters: string }): ToolSpec {
  return { name: tool.name, description: tool.description, parameters: JSON.parse(tool.parameters) };
}
