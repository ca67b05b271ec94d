import type { Teamcell } from '../teamcell.ts';
import type { Findings, Imported, ImportRequest, Listing, Preset, Team, TeamQuery } from './team-documents.ts';

type Id = { id: string };
/** Members' old names, each with its new one. */
type Renamed = Record<string, string>;

export function teamEndpoints(teamcell: Teamcell) {
  const { store, leads } = teamcell;
  const load = (id: string): Preset => JSON.parse(store.read(({ presets }) => presets.load(id)));

  return {
    'team.list': (query: TeamQuery): Listing =>
      JSON.parse(store.read(({ presets }) => presets.list(JSON.stringify(query)))),

    'team.load': ({ id }: Id) => load(id),

    async 'team.check'(request: { draft: Team; renamed: Renamed }): Promise<Findings> {
      const { terms } = await teamcell.inspection();
      return JSON.parse(store.read(({ presets }) => presets.check(JSON.stringify({ ...terms, ...request }))));
    },

    'team.save': (request: {
      team: Team;
      id?: string;
      revision?: number;
      renamed: Renamed;
      category?: string | null;
    }) => store.write(({ presets }): Preset => JSON.parse(presets.save(JSON.stringify(request)))),

    'team.read-text': ({ id }: Id): { file: string; text: string; revision: number } =>
      JSON.parse(store.read(({ presets }) => presets.readText(id))),

    'team.save-text': ({ id, revision, file, text }: Id & { revision: number; file: string; text: string }) =>
      store.write(({ presets }): Preset => JSON.parse(presets.saveText(id, BigInt(revision), file, text))),

    'team.duplicate': ({ id }: Id) =>
      store.write(({ presets }): Preset => JSON.parse(presets.duplicate(id, undefined, undefined))),

    'team.delete': ({ id }: Id) => store.write(({ presets }) => presets.delete(id, undefined)),

    'team.restore': ({ id }: Id) => store.write(({ presets }) => void presets.restore(id)),

    'team.import': (request: ImportRequest) =>
      store.write(({ presets }): Imported => JSON.parse(presets.importTeam(JSON.stringify(request)))),

    'team.export': ({ id }: Id): { fileName: string; text: string; leftOut: string[] } =>
      JSON.parse(store.read(({ presets }) => presets.exportTeam(id))),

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
