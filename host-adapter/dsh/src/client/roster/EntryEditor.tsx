import type { Subagent, SubagentFile } from '#contract';
import type { Call } from '../harness.ts';
import { Notice } from '../kit/Notice.tsx';
import { Opening } from '../kit/Opening.tsx';
import { SaveBar } from '../kit/SaveBar.tsx';
import { Subpage } from '../kit/Subpage.tsx';
import { TextField } from '../kit/TextField.tsx';
import { useDraft } from '../kit/useDraft.ts';
import { useRosterText } from '../text/roster.ts';
import { EntryFields } from './EntryFields.tsx';

interface Props {
  /** Absent for a new entry. */
  id: string | undefined;
  draftKey: string;
  onSaved(id: string): void;
  onBack(): void;
}

interface Opened {
  document: Subagent & { id: string };
  file?: SubagentFile;
}

async function open(call: Call, id: string | undefined): Promise<Opened> {
  const file = id === undefined ? undefined : await call('roster.load', { id });
  // A form would lose all that it cannot show.
  if (file?.error) throw { code: 'invalid-yaml', message: file.error };
  return { file, document: { id: id ?? '', description: '', ...file?.entry } };
}

export function EntryEditor({ id, draftKey, onSaved, onBack }: Props) {
  const text = useRosterText();
  async function save(call: Call, { id, ...entry }: Opened['document'], revision?: string) {
    await call('roster.save', { id, entry, revision });
    onSaved(id);
    return open(call, id);
  }
  const draft = useDraft<Opened>(draftKey, {
    load: (call) => open(call, id),
    save: (call, document, { file }) => save(call, document, file?.revision),
    saveAnew: (call, document) => save(call, document),
  });
  const document = draft.state?.document;
  const file = draft.state?.base.file;

  return (
    <Subpage title={id ?? text.newEntry} draft={draft} onBack={onBack}>
      {document ? (
        <>
          {file && file.warnings.length > 0 && <Notice tone="warning" items={file.warnings} />}
          {(id === undefined || draft.lost) && (
            <TextField
              label={text.id}
              hint={text.idHint}
              value={document.id}
              onChange={(id) => draft.edit({ ...document, id })}
            />
          )}
          <EntryFields entry={document} onChange={(change) => draft.edit({ ...document, ...change })} />
          <SaveBar draft={draft} />
        </>
      ) : (
        <Opening draft={draft} />
      )}
    </Subpage>
  );
}
