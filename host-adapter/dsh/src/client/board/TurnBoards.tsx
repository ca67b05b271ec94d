import type { TurnProps } from '../harness.ts';
import { useQuery } from '../kit/useQuery.ts';
import { TeamCard } from './TeamCard.tsx';

const RETURNED = { text: '', isError: false };

/** The boards of a finished turn. A run may still be going, or waiting for a person. */
export function TurnBoards({ conversation, turn }: TurnProps) {
  const calls = useQuery('run.calls', { conversation, turn }).value ?? [];
  return calls.map((call) => <TeamCard key={call} conversation={conversation} call={call} result={RETURNED} />);
}
