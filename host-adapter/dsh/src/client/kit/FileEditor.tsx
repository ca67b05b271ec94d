import { CodeField } from './CodeField.tsx';
import { Opening } from './Opening.tsx';
import { SaveBar } from './SaveBar.tsx';
import { Subpage } from './Subpage.tsx';
import { type Shelf, useDraft } from './useDraft.ts';

interface Opened {
  document: { text: string };
  file: string;
}

interface Props<Base extends Opened> {
  id: string;
  label: string;
  draftKey: string;
  shelf: Shelf<Base>;
  onBack(): void;
}

/** YAML as text, for a file too broken for its form. */
export function FileEditor<Base extends Opened>({ id, label, draftKey, shelf, onBack }: Props<Base>) {
  const draft = useDraft(draftKey, shelf);
  return (
    <Subpage title={draft.state?.base.file ?? id} draft={draft} onBack={onBack}>
      {draft.state ? (
        <>
          <CodeField label={label} value={draft.state.document.text} onChange={(text) => draft.edit({ text })} />
          <SaveBar draft={draft} />
        </>
      ) : (
        <Opening draft={draft} />
      )}
    </Subpage>
  );
}
