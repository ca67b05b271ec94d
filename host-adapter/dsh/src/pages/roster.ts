import type { Teamcell } from '../teamcell.ts';

export interface Entry {
  description: string;
  provider?: string;
  model?: string;
  reasoningEffort?: string;
  maxTokens?: number;
  subagentProvider?: string;
  persona?: string;
  toolFilter?: { allow?: string[]; deny?: string[] };
  maxDepth?: number;
  backgroundMode?: string;
  enabled?: boolean;
}

export interface Roster {
  subagents: (Entry & { id: string; revision: string })[];
  diagnostics: { severity: 'error' | 'warning'; id: string; file: string; opens: boolean; message: string }[];
}

export interface EntryFile {
  id: string;
  file: string;
  revision: string;
  text: string;
  entry?: Entry;
  error?: string;
  warnings: string[];
}

export const rosterEndpoints = ({ store }: Teamcell) => ({
  'roster.list': (): Roster => JSON.parse(store.read(({ roster }) => roster.list())),

  'roster.load': ({ id }: { id: string }): EntryFile => JSON.parse(store.read(({ roster }) => roster.load(id))),

  'roster.save': ({ id, entry, revision }: { id: string; entry: Entry; revision?: string }) =>
    store.write(({ roster }) => roster.save(id, JSON.stringify(entry), revision)),

  'roster.delete': ({ id, revision }: { id: string; revision?: string }) =>
    store.write(({ roster }) => roster.delete(id, revision)),
});
