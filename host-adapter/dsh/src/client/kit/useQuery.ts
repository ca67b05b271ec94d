import { useCallback, useEffect, useRef, useState } from 'react';
import type { Endpoint, Input, Output, Problem } from '../../pages/protocol.ts';
import { problemOf, useHarness } from '../harness.ts';

export interface Query<T> {
  /** The latest answer. It stays while a newer one is on its way, so that lists do not flash. */
  value: T | undefined;
  problem: Problem | undefined;
  /** Whether `value` answers the input as it is now. */
  isCurrent?: boolean;
  reload(): void;
}

/**
 * Asks an endpoint, and again whenever the input changes. One request is in flight at a time, and only the newest
 * input waits behind it, so fast typing builds no queue in the plugin.
 */
export function useQuery<E extends Endpoint>(endpoint: E, input: Input<E>): Query<Output<E>> {
  const { call } = useHarness();
  const [answer, setAnswer] = useState<{ value?: Output<E>; problem?: Problem; to?: string }>({});
  const [round, setRound] = useState(0);
  const inFlight = useRef(Promise.resolve());
  const key = JSON.stringify(input);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new `round` is what makes `reload` ask again
  useEffect(() => {
    let current = true;
    inFlight.current = inFlight.current.then(async () => {
      if (!current) return;
      try {
        const value = await call(endpoint, JSON.parse(key));
        if (current) setAnswer({ value, to: key });
      } catch (error) {
        if (current) setAnswer((last) => ({ ...last, problem: problemOf(error) }));
      }
    });
    return () => {
      current = false;
    };
  }, [call, endpoint, key, round]);

  const reload = useCallback(() => setRound((last) => last + 1), []);
  return { value: answer.value, problem: answer.problem, isCurrent: answer.to === key && !answer.problem, reload };
}
