import { useEffect } from 'react';
import type { ComposerProps } from '../harness.ts';
import { useKept } from '../kit/useKept.ts';
import { useQuery } from '../kit/useQuery.ts';

/** Nothing in the conversation shows when its last member is done. */
const LINGERING_MS = 1000;

/** Counts the times that the pages may have changed a conversation's team: a choice in the picker, or Settings closing. */
export const useTeamChanges = () => useKept('team.changes', 0);

/** The conversation's team. A slash command or an agent can change it too, and either adds to the conversation. */
export function useSelection({ conversation, news, isSending }: ComposerProps) {
  const selection = useQuery('team.selected', { conversation });
  const [changes] = useTeamChanges();
  // biome-ignore lint/correctness/useExhaustiveDependencies: these are the reasons to ask again
  useEffect(selection.reload, [changes, news, isSending]);
  const { value, reload } = selection;
  useEffect(() => {
    const timer = value?.lingering ? setTimeout(reload, LINGERING_MS) : undefined;
    return () => clearTimeout(timer);
  }, [value, reload]);
  return selection;
}
