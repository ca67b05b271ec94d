import type { Roster, Subagent, SubagentFile } from '#contract';
import type { Parts } from '../teamcell.ts';

export const rosterEndpoints = ({ store }: Parts<'store'>) => ({
  'roster.list': (): Roster => JSON.parse(store.read(({ roster }) => roster.list())),

  'roster.load': ({ id }: { id: string }): SubagentFile => JSON.parse(store.read(({ roster }) => roster.load(id))),

  'roster.save': ({ id, entry, revision }: { id: string; entry: Subagent; revision?: string }) =>
    store.write(({ roster }) => roster.save(id, JSON.stringify(entry), revision)),

  'roster.save-text': ({ id, text, revision }: { id: string; text: string; revision?: string }) =>
    store.write(({ roster }) => roster.saveText(id, text, revision)),
  'roster.delete': ({ id, revision }: { id: string; revision?: string }) =>
    store.write(({ roster }) => roster.delete(id, revision)),
});
