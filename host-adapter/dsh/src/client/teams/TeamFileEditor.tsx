import type { Call } from '../harness.ts';
import { FileEditor } from '../kit/FileEditor.tsx';
import type { Shelf } from '../kit/useDraft.ts';
import { useTeamsText } from '../text/teams.ts';

interface Opened {
  document: { text: string };
  file: string;
  revision: number;
}

interface Props {
  draftKey: string;
  id: string;
  onSaved(id: string): void;
  onBack(): void;
}

async function open(call: Call, id: string): Promise<Opened> {
  const { text, ...rest } = await call('team.read-text', { id });
  return { ...rest, document: { text } };
}

export function TeamFileEditor({ id, onSaved, ...rest }: Props) {
  const text = useTeamsText();
  const shelf: Shelf<Opened> = {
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
  };
  return <FileEditor id={id} label={text.yaml} shelf={shelf} {...rest} />;
}
