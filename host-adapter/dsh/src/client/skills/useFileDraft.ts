import type { Call } from '../harness.ts';
import { type Draft, useDraft } from '../kit/useDraft.ts';
import { useKept } from '../kit/useKept.ts';

export const MAIN_FILE = 'SKILL.md';

interface Opened {
  /** Null if the file is not text. */
  document: { text: string | null };
  digest: string;
}

export interface FileDraft {
  path: string;
  open(path: string): void;
  draft: Draft<Opened>;
}

/** The file of a skill that is open, and the edits to it. */
export function useFileDraft(name: string, onSaved: () => void): FileDraft {
  const [path, open] = useKept(`skill.path ${name}`, MAIN_FILE);
  async function load(call: Call): Promise<Opened> {
    const { text, digest } = await call('skill.read', { name, path });
    return { document: { text }, digest };
  }
  const draft = useDraft<Opened>(`skill.file ${name}/${path}`, {
    load,
    async save(call, document, base) {
      // The digest covers every file, and a change to another of them is no conflict.
      const now = await load(call);
      const seen = now.document.text === base.document.text ? now.digest : base.digest;
      const { digest } = await call('skill.write', { name, seen, path, text: document.text ?? '' });
      onSaved();
      return { document, digest };
    },
    async saveAnew(call, document) {
      const { digest } = await call('skill.add-file', { name, path, text: document.text ?? '' });
      onSaved();
      return { document, digest };
    },
  });
  return { path, open, draft };
}
