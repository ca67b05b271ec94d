import type { Call } from '../harness.ts';

/** What every change from a board says: which run, for which conversation, and as of when. */
export interface Act {
  run: string;
  conversation: string;
  /** Absent while the run goes on. */
  seen?: number;
}

export type Work = (call: Call) => Promise<unknown>;
