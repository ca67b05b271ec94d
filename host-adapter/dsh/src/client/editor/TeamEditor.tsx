import type { Preset } from '#contract';
import { Opening } from '../kit/Opening.tsx';
import { Subpage } from '../kit/Subpage.tsx';
import { useDraft } from '../kit/useDraft.ts';
import { TeamOrigin } from '../teams/TeamOrigin.tsx';
import { useTeamsText } from '../text/teams.ts';
import { type Sheet, sheetOf, teamOf } from './sheet.ts';
import { TeamForm } from './TeamForm.tsx';

interface Props {
  /** Absent for a new team. */
  id: string | undefined;
  draftKey: string;
  onSaved(id: string): void;
  onBack(): void;
}

export interface Opened {
  document: Sheet;
  preset?: Preset;
}

const opened = (preset: Preset): Opened => ({ preset, document: sheetOf(preset.team, preset.category ?? undefined) });

export function TeamEditor({ id, draftKey, onSaved, onBack }: Props) {
  const text = useTeamsText();
  const draft = useDraft<Opened>(draftKey, {
    load: async (call) =>
      id === undefined
        ? { document: sheetOf({ name: '', members: [] }, undefined) }
        : opened(await call('team.load', { id })),
    async save(call, sheet, { document, preset }) {
      // A category is not under the team's revision, so one that was changed elsewhere is left alone.
      const category = sheet.category === document.category ? undefined : (sheet.category ?? null);
      const saved = await call('team.save', { ...teamOf(sheet), id: preset?.id, revision: preset?.revision, category });
      onSaved(saved.id);
      return opened(saved);
    },
    async saveAnew(call, sheet) {
      const saved = await call('team.save', { ...teamOf(sheet), category: sheet.category });
      onSaved(saved.id);
      return opened(saved);
    },
  });
  const preset = draft.state?.base.preset;

  return (
    <Subpage
      title={preset ? text.nameOf({ ...preset, name: preset.team.name }) : (id ?? text.newTeam)}
      aside={
        preset && (
          <>
            <TeamOrigin origin={preset.origin} />
            <code className="tc-end tc-muted tc-clip">{preset.id}</code>
          </>
        )
      }
      draft={draft}
      onBack={onBack}
    >
      {draft.state ? <TeamForm sheet={draft.state.document} draft={draft} /> : <Opening draft={draft} />}
    </Subpage>
  );
}
