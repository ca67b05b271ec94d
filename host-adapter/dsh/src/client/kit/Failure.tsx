import { type ReactNode, useEffect, useRef } from 'react';
import type { Problem } from '../../pages/protocol.ts';
import { useProblemText } from '../text/problems.ts';
import { Notice } from './Notice.tsx';

/** Why something was not done. What a person has just tried may be far from here, so it comes into view. */
export function Failure({ problem, actions }: { problem: Problem | undefined; actions?: ReactNode }) {
  const say = useProblemText();
  const place = useRef<HTMLDivElement>(null);
  const isOfAction = !actions;
  useEffect(
    () => void (problem && isOfAction && place.current?.scrollIntoView({ block: 'nearest' })),
    [problem, isOfAction],
  );
  return problem ? (
    <div ref={place}>
      <Notice tone="error" actions={actions}>
        {say(problem)}
      </Notice>
    </div>
  ) : null;
}
