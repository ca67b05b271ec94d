import type { Call } from '../harness.ts';
import { CodeField } from '../kit/CodeField.tsx';
import { Opening } from '../kit/Opening.tsx';
import { SaveBar } from '../kit/SaveBar.tsx';
import { Subpage } from '../kit/Subpage.tsx';
import { useDraft } from '../kit/useDraft.ts';
import { useTeamsText } from '../text/teams.ts';

interface Opened {
  document: { text: string };
  file: string;
  revision: number;
}

interface Props {
  id: string;
  onSaved(id: string): void;
  onBack(): void;
}

async function open(call: Call, id: string): Promise<Opened> {
  const { text, ...rest } = await call('team.read-text', { id });
  return { ...rest, document: { text } };
}

/** A team's YAML as text, for a file too broken for the form. */
export function TeamFileEditor({ id, onSaved, onBack }: Props) {
  const text = useTeamsText();
  const draft = useDraft<Opened>('team.file', {
    load: (call) => open(call, id),
    async save(call, document, { file, revision }) {
      const saved = await call('team.save-text', { id, revision, file, text: document.text });
      return { document, file, revision: saved.revision };
    },
    async saveAnew(call, { text }, { file }) {
      const saved = await call('team.import', { file, text, onCollision: 'rename' });
      onSaved(saved.id);
      return open(call, saved.id);
    },
  });

  return (
    <Subpage title={draft.state?.base.file ?? id} draft={draft} onBack={onBack}>
      {draft.state ? (
        <>
          <CodeField label={text.yaml} value={draft.state.document.text} onChange={(text) => draft.edit({ text })} />
          <SaveBar draft={draft} />
        </>
      ) : (
        <Opening draft={draft} />
      )}
    </Subpage>
  );
}
