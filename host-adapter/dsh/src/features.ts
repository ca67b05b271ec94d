// What to say of the features that this Harness cannot give.

import type { Harness } from './harness/harness.ts';
import { type Feature, MCP_ROW, type Off } from './harness/support.ts';
import { Problem } from './sandbox/problem.ts';

const SUBJECTS: Record<Feature, string> = {
  tools: "The agents' tools are",
  runs: 'Runs and delegation are',
  captain: 'Captain mode is',
  commands: 'The commands are',
  pages: 'The pages are',
};

export function featuresOff(harness: Harness): Off[] {
  const features = Object.keys(SUBJECTS) as Feature[];
  return features
    .map((feature) => ({ feature, lacks: harness.lacks(feature) }))
    .filter(({ lacks }) => lacks.length > 0);
}

export function offLine({ feature, lacks }: Off): string {
  return `${SUBJECTS[feature]} off, because this Harness lacks ${lacks.join(', ')}.`;
}

export function offText(off: Off): string {
  const instead = `To run teams through the CLI instead, add this to Harness's cordis.patch.yml:\n\n${MCP_ROW}\n`;
  return off.feature === 'runs' ? `${offLine(off)} ${instead}` : offLine(off);
}

export function requireFeature(harness: Harness, feature: Feature): void {
  const lacks = harness.lacks(feature);
  if (lacks.length > 0) throw new Problem('refused', 'feature-off', offText({ feature, lacks }));
}
