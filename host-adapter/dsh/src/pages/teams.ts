import type {
  Checked,
  CheckTeam,
  ExportedTeam,
  Fault,
  ImportedTeam,
  ImportTeam,
  Overrides,
  Preset,
  RestoredTeam,
  RestoreTeam,
  RoutedTeam,
  SaveTeam,
  TeamListing,
  TeamQuery,
  TeamText,
} from '#contract';
import { encode } from '../documents.ts';
import { checkRoute } from '../reach.ts';
import { Problem } from '../sandbox/problem.ts';
import type { Parts } from '../teamcell.ts';

type Id = { id: string };
export function teamEndpoints(parts: Parts<'harness' | 'leads' | 'overrides' | 'store' | 'terms'>) {
  const { harness, leads, store, terms } = parts;
  const load = (id: string): Preset => JSON.parse(store.read(({ presets }) => presets.load(id)));

  async function check(request: Partial<CheckTeam>): Promise<Checked> {
    const whole = encode<CheckTeam>({ ...(await terms.inspection()).terms, ...request });
    return JSON.parse(store.read(({ presets }) => presets.check(whole)));
  }

  /** A fault for each model or effort that Harness lacks. */
  async function unserved({ routes = [] }: Checked, except: string[] = []): Promise<Fault[]> {
    const fault = (route: string) =>
      checkRoute(harness, 'the team', route).then(
        () => [],
        ({ code, message }: Problem) => [{ path: ['model'], code, message }],
      );
    return (await Promise.all(routes.filter((route) => !except.includes(route)).map(fault))).flat();
  }

  return {
    'team.list': (query: TeamQuery): TeamListing =>
      JSON.parse(store.read(({ presets }) => presets.list(JSON.stringify(query)))),

    'team.load': ({ id }: Id) => load(id),

    async 'team.check'(request: Pick<CheckTeam, 'draft' | 'renamed'>): Promise<Checked> {
      const checked = await check(request);
      return { ...checked, faults: [...checked.faults, ...(await unserved(checked))] };
    },
    async 'team.save'(request: SaveTeam): Promise<Preset> {
      const { id, team: draft, renamed } = request;
      const checked = await check({ draft, renamed });
      // One that was there already may be meant for another host.
      const stored = id && checked.routes && (await check({ team: { id } }).catch(() => undefined));
      const [fault] = await unserved(checked, stored ? stored.routes : []);
      if (fault) throw new Problem('invalid', fault.code, fault.message);
      const whole = encode<SaveTeam>({ ...request, settings: terms.settings() });
      return store.write(({ presets }) => JSON.parse(presets.save(whole)));
    },
    'team.overrides': ({ id }: Partial<Id>): Overrides => (id ? JSON.parse(parts.overrides.of(id)) : { overrides: {} }),
    /** Without `role`, it is the team's default that goes. */
    'team.drop-override'({ id, role }: Id & { role?: string }) {
      const documents = [encode<RoutedTeam>({ id }), JSON.stringify(terms.settings())] as const;
      return store.write(
        ({ models }) => void (role ? models.reset(...documents, role) : models.setDefault(...documents, undefined)),
      );
    },
    'team.read-text': ({ id }: Id): TeamText => JSON.parse(store.read(({ presets }) => presets.readText(id))),

    'team.save-text': ({ id, revision, file, text }: Id & { revision: number; file: string; text: string }) =>
      store.write(({ presets }): Preset => JSON.parse(presets.saveText(id, BigInt(revision), file, text))),

    'team.duplicate': ({ id }: Id) =>
      store.write(({ presets }): Preset => JSON.parse(presets.duplicate(id, undefined, undefined))),

    'team.delete': ({ id, revision }: Id & { revision?: number }) =>
      store.write(({ presets }) => presets.delete(id, revision === undefined ? undefined : BigInt(revision))),

    'team.restore': (request: RestoreTeam) =>
      store.write(({ presets }): RestoredTeam => JSON.parse(presets.restoreTeam(JSON.stringify(request)))),

    'team.import': (request: ImportTeam) =>
      store.write(({ presets }): ImportedTeam => JSON.parse(presets.importTeam(JSON.stringify(request)))),

    'team.export': ({ id }: Id): ExportedTeam => JSON.parse(store.read(({ presets }) => presets.exportTeam(id))),

    async 'team.selected'({ conversation }: { conversation: string }) {
      if (conversation) await leads.settled(conversation);
      const id = leads.selected(conversation);
      return { preset: id === undefined ? undefined : load(id), lingering: await leads.lingering(conversation) };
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
