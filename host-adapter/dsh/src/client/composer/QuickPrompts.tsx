import { useEffect } from 'react';
import type { ComposerProps } from '../harness.ts';
import { useKept } from '../kit/useKept.ts';
import { useTeamsText } from '../text/teams.ts';
import { useSelection } from './useSelection.ts';

/** The team's suggested first messages: offered in a new conversation, and right after the team is picked. */
export function QuickPrompts(props: ComposerProps) {
  const text = useTeamsText();
  const { conversation, isRunning, isBlank, draft, setDraft } = props;
  const prompts = useSelection(props).value?.preset?.team.metadata?.quickPrompts ?? [];
  const [pickedFor, setPickedFor] = useKept<string | undefined>('team.picked', undefined);
  useEffect(() => {
    if (isRunning) setPickedFor(undefined);
  }, [isRunning, setPickedFor]);

  // A click replaces the draft, so nothing is offered over what the user has typed.
  const mayReplace = draft === '' || prompts.includes(draft);
  if (prompts.length === 0 || !(isBlank || pickedFor === conversation)) return null;
  return (
    <fieldset className="tc tc-prompts" aria-label={text.quickPrompts} disabled={!mayReplace}>
      {[...new Set(prompts)].map((prompt) => (
        <button key={prompt} type="button" className="tc-clip" title={prompt} onClick={() => setDraft(prompt)}>
          {prompt}
        </button>
      ))}
    </fieldset>
  );
}
