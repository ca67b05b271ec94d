import { IS_OLD } from './harness.ts';
import { fixture } from './world.ts';

/** A method that only runs need, and one that only captain mode needs. */
export const FOR_RUNS = IS_OLD ? 'subagents.start' : 'subagents.waitForChildren';
export const FOR_CAPTAIN = IS_OLD ? 'subagents.followup' : 'subagents.sendMessage';

/** The patch rows of a Harness that lacks these methods. */
export const lacking = (...without: string[]): object[] => [
  fixture('lesser-harness', { without }),
  { id: 'teamcell', inject: ['lesserHarness'] },
];
