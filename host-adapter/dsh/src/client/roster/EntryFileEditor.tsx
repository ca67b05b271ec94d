import type { Call } from '../harness.ts';
import { FileEditor } from '../kit/FileEditor.tsx';
import type { Shelf } from '../kit/useDraft.ts';
import { useRosterText } from '../text/roster.ts';

interface Opened {
  document: { text: string };
  file: string;
  revision: string;
}

export function EntryFileEditor({ id, ...rest }: { id: string; draftKey: string; onBack(): void }) {
  async function load(call: Call): Promise<Opened> {
    const { text, file, revision } = await call('roster.load', { id });
    return { document: { text }, file, revision };
  }
  const shelf: Shelf<Opened> = {
    load,
    save: (call, { text }, { revision }) => call('roster.save-text', { id, text, revision }).then(() => load(call)),
    saveAnew: (call, { text }) => call('roster.save-text', { id, text }).then(() => load(call)),
  };
  return <FileEditor id={id} label={useRosterText().yaml} shelf={shelf} {...rest} />;
}
