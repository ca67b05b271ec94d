import { useEffect, useRef, useState } from 'react';
import type { ComposerProps } from '../harness.ts';
import { ChevronDownIcon, TeamIcon } from '../harness.ts';
import { useKept } from '../kit/useKept.ts';
import { useTeamsText } from '../text/teams.ts';
import { TeamMenu } from './TeamMenu.tsx';
import { useSelection, useTeamChanges } from './useSelection.ts';

export function TeamPicker(props: ComposerProps) {
  const text = useTeamsText();
  const { value: { preset, lingering } = {}, problem } = useSelection(props);
  const [, countChange] = useTeamChanges();
  const [, setPickedFor] = useKept<string | undefined>('team.picked', undefined);
  const [open, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const trigger = useRef<HTMLButtonElement>(null);
  const chosen = preset ? text.nameOf({ ...preset, name: preset.team.name }) : text.noTeam;
  const name = problem ? text.brokenTeam : lingering ? text.lingering(lingering) : chosen;

  useEffect(() => {
    const dismiss = ({ target }: Event) => root.current?.contains(target as Node) || setOpen(false);
    const events = open ? ['pointerdown', 'focusin'] : [];
    for (const event of events) document.addEventListener(event, dismiss);
    return () => events.forEach((event) => void document.removeEventListener(event, dismiss));
  }, [open]);

  function close() {
    setOpen(false);
    trigger.current?.focus();
  }

  if (props.isSubagent) return null;
  return (
    <div ref={root} className="tc tc-picker">
      <button
        ref={trigger}
        type="button"
        aria-label={text.pick(name)}
        aria-haspopup="dialog"
        aria-expanded={open}
        title={problem?.message}
        data-chosen={Boolean(preset ?? lingering)}
        onClick={() => setOpen(!open)}
      >
        <TeamIcon size={14} />
        <span className="tc-clip">{name}</span>
        <ChevronDownIcon />
      </button>
      {open && (
        <TeamMenu
          conversation={props.conversation}
          selected={preset?.id}
          onClose={close}
          onSelected={() => {
            countChange((count) => count + 1);
            setPickedFor(props.conversation);
            close();
          }}
        />
      )}
    </div>
  );
}
