import { useRef, useState } from 'react';
import type { Problem } from '../../pages/protocol.ts';
import { type Call, problemOf, useHarness } from '../harness.ts';

type Work = (call: Call) => Promise<unknown>;

export interface Action {
  busy: boolean;
  /** Why the last attempt failed. */
  problem: Problem | undefined;
  /** Does nothing while earlier work is on its way. */
  run(work: Work): Promise<void>;
  /** For work that may overlap. Only the latest can fail in view. */
  runAnyway(work: Work): Promise<void>;
  clear(): void;
}

/** The names of the calls whose answers were lost. The same call goes under the same name again. */
const unanswered = new Map<string, string>();

/** Tracks a change that the user asked for. */
export function useAction(): Action {
  const harness = useHarness();
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Problem>();
  const latest = useRef<object>();

  const callOnce: Call = (endpoint, input) => {
    const key = JSON.stringify([endpoint, input]);
    const name = unanswered.get(key) ?? crypto.getRandomValues(new Uint32Array(4)).join();
    unanswered.delete(key);
    return harness.call(endpoint, input, name).catch((error) => {
      if (problemOf(error).code === 'unanswered') unanswered.set(key, name);
      throw error;
    });
  };

  async function track(work: Work, call: Call) {
    const own = {};
    latest.current = own;
    setBusy(true);
    setProblem(undefined);
    const failure = await work(call).then(() => undefined, problemOf);
    if (latest.current !== own) return;
    latest.current = undefined;
    setProblem(failure);
    setBusy(false);
  }

  return {
    busy,
    problem,
    run: async (work) => (latest.current ? undefined : track(work, callOnce)),
    runAnyway: (work) => track(work, harness.call),
    clear: () => setProblem(undefined),
  };
}
