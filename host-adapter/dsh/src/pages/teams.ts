import type {
  Checked,
  CheckTeam,
  ExportedTeam,
  ImportedTeam,
  ImportTeam,
  Preset,
  SaveTeam,
  TeamListing,
  TeamQuery,
  TeamText,
} from '#contract';
import { encode } from '../documents.ts';
import type { Parts } from '../teamcell.ts';

type Id = { id: string };
export function teamEndpoints(parts: Parts<'leads' | 'store' | 'terms'>) {
  const { store, leads } = parts;
  const load = (id: string): Preset => JSON.parse(store.read(({ presets }) => presets.load(id)));

  return {
    'team.list': (query: TeamQuery): TeamListing =>
      JSON.parse(store.read(({ presets }) => presets.list(JSON.stringify(query)))),

    'team.load': ({ id }: Id) => load(id),

    async 'team.check'(request: Pick<CheckTeam, 'draft' | 'renamed'>): Promise<Checked> {
      const { terms } = await parts.terms.inspection();
      return JSON.parse(store.read(({ presets }) => presets.check(encode<CheckTeam>({ ...terms, ...request }))));
    },

    'team.save': (request: SaveTeam) =>
      store.write(({ presets }): Preset => JSON.parse(presets.save(JSON.stringify(request)))),

    'team.read-text': ({ id }: Id): TeamText => JSON.parse(store.read(({ presets }) => presets.readText(id))),

    'team.save-text': ({ id, revision, file, text }: Id & { revision: number; file: string; text: string }) =>
      store.write(({ presets }): Preset => JSON.parse(presets.saveText(id, BigInt(revision), file, text))),

    'team.duplicate': ({ id }: Id) =>
      store.write(({ presets }): Preset => JSON.parse(presets.duplicate(id, undefined, undefined))),

    'team.delete': ({ id }: Id) => store.write(({ presets }) => presets.delete(id, undefined)),

    'team.restore': ({ id }: Id) => store.write(({ presets }) => void presets.restore(id)),

    'team.import': (request: ImportTeam) =>
      store.write(({ presets }): ImportedTeam => JSON.parse(presets.importTeam(JSON.stringify(request)))),

    'team.export': ({ id }: Id): ExportedTeam => JSON.parse(store.read(({ presets }) => presets.exportTeam(id))),

    'team.selected'({ conversation }: { conversation: string }): Preset | null {
      const id = leads.selected(conversation);
      return id === undefined ? null : load(id);
    },

    'team.select': async ({ conversation, id }: { conversation: string; id?: string }) =>
      void (await leads.select(conversation, id)),

    'category.create': ({ name }: { name: string }) => store.write(({ presets }) => presets.createCategory(name)),

    'category.rename': ({ id, name }: Id & { name: string }) =>
      store.write(({ presets }) => presets.renameCategory(id, name)),

    'category.move': ({ id, position }: Id & { position: number }) =>
      store.write(({ presets }) => presets.moveCategory(id, position)),

    'category.delete': ({ id }: Id) => store.write(({ presets }) => presets.deleteCategory(id)),
  };
}
