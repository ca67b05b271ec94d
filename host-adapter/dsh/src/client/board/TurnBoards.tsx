import { useEffect, useState } from 'react';
import type { CardProps, TurnProps } from '../harness.ts';
import { useQuery } from '../kit/useQuery.ts';
import { TeamCard } from './TeamCard.tsx';

const RETURNED = { text: '', isError: false };

/** The boards of a finished turn. A run may still be going, or waiting for a person. */
export function TurnBoards({ conversation, turn }: TurnProps) {
  const calls = useQuery('run.calls', { conversation, turn }).value ?? [];
  return calls.map((call) => <TurnBoard key={call} conversation={conversation} call={call} />);
}

/** It gives way to the call's own card, which Harness leaves unfolded while it has the focus. */
function TurnBoard({ conversation, call }: { conversation: string; call: string }) {
  const [isFolded, setFolded] = useState(false);
  useEffect(() => {
    const look = () => setFolded(!document.querySelector(`[data-team-call="${CSS.escape(call)}"]:not([hidden] *)`));
    const observer = new MutationObserver(look);
    observer.observe(document.body, { subtree: true, attributeFilter: ['hidden'] });
    look();
    return () => observer.disconnect();
  }, [call]);
  return isFolded && <TeamCard conversation={conversation} call={call} result={RETURNED} />;
}

/** The card of a call, within its turn. */
export const CallCard = (props: CardProps) => (
  <div data-team-call={props.call}>
    <TeamCard {...props} />
  </div>
);
