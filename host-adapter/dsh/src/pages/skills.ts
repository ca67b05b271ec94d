import type {
  ChangedSkill,
  ImportedSkills,
  ImportSkills,
  ListedSkill,
  Removal,
  SkillDetail,
  SkillListing,
} from '#contract';
import { decode, encode } from '../documents.ts';
import { warn } from '../log.ts';
import type { Guest } from '../sandbox/instance.ts';
import { makeExecutable } from '../sandbox/library.ts';
import { messageOf, Problem } from '../sandbox/problem.ts';
import { isOnPath } from '../sandbox/programs.ts';
import type { Parts } from '../teamcell.ts';
import type { SkillSource, Upload } from './skill-source.ts';
import { entriesOf, sealed, uploaded } from './skill-source.ts';

type Skills = Guest['skills'];
type Name = { name: string };
export function skillEndpoints(parts: Parts<'harness' | 'home' | 'leads' | 'runs' | 'store'>) {
  const { harness, home, leads, runs, store } = parts;
  const call = <T>(work: (skills: Skills) => T): T => store.read((guest) => work(guest.skills));
  const found = () => call((skills) => skills.executables()).filter(isOnPath);

  function show(name: string): SkillDetail {
    const onPath = found();
    return JSON.parse(call((skills) => skills.show(name, onPath)));
  }

  function hasFile(name: string, path: string): boolean {
    try {
      call((skills) => skills.readFile(name, path));
      return true;
    } catch (error) {
      if (error instanceof Problem && error.code === 'unknown-file') return false;
      throw error;
    }
  }

  /** Passes the home's runs, which hold their skills. The caller has the lock, so that no new one starts. */
  function withRuns<T>(work: (skills: Skills, runs: string) => T): T {
    const survey = JSON.stringify(runs.survey());
    return call((skills) => work(skills, survey));
  }

  /** Takes a staged change through to its commit, and returns its report. */
  const change = <Report>(stage: (skills: Skills) => ReturnType<Skills['stageRestore']>) =>
    store.locked((): Report => {
      const { report, executables, ticket } = call(stage);
      makeExecutable(home, executables);
      if (call((skills) => skills.commit(ticket))) prune();
      return JSON.parse(report);
    });

  /** The change has been made, so old versions that stay are no reason to report a failure. */
  function prune(): void {
    try {
      withRuns((skills, runs) => skills.prune(runs));
    } catch (error) {
      warn(`old versions of skills were not discarded: ${messageOf(error)}`);
    }
  }

  return {
    'skill.list'(): ListedSkill[] {
      const onPath = found();
      return decode<SkillListing>(call((skills) => skills.list(onPath))).skills;
    },

    'skill.show': ({ name }: Name) => show(name),

    /** `text` is null for a file that is not text. A byte order mark stays in it, so that a save keeps it. */
    'skill.read': ({ name, path }: Name & { path: string }) =>
      store.locked(() => {
        const { digest, files } = show(name);
        const bytes = Buffer.from(call((skills) => skills.readFile(name, path)));
        return { digest, text: files.some((file) => file.path === path && file.text) ? bytes.toString() : null };
      }),

    /** Without `text`, it deletes the file. */
    'skill.write'({ name, seen, path, text }: Name & { seen: string; path: string; text?: string }) {
      const content = text === undefined ? undefined : Buffer.from(text);
      return change<ChangedSkill>((skills) => skills.stageEdit(name, seen, [{ path, content, executable: false }]));
    },

    /** Never replaces a file. Returns the new one's path as the skill spells it. */
    async 'skill.add-file'({ name, path, text }: Name & { path: string; text: string }) {
      const before = show(name);
      if (hasFile(name, path)) throw new Problem('refused', 'file-exists', `${name} already has the file ${path}`);
      const edits = [{ path, content: Buffer.from(text), executable: false }];
      const { digest } = await change<ChangedSkill>((skills) => skills.stageEdit(name, before.digest, edits));
      const added = show(name).files.find((file) => !before.files.some((old) => old.path === file.path));
      return { digest, path: added?.path ?? path };
    },

    'skill.copy': ({ name }: Name) => change<ChangedSkill>((skills) => skills.stageCopy(name, undefined)),

    'skill.restore': ({ name }: Name) => change<ChangedSkill>((skills) => skills.stageRestore(name)),

    'skill.archive-limit': () => Number(sealed((skills) => skills.limits()).archiveBytes),

    'skill.wanted': ({ files }: { files: Upload[] }) => [...sealed((skills) => skills.wanted(files.map(uploaded)))],

    'skill.import'({ source, ...options }: { source: SkillSource } & ImportSkills) {
      const entries = entriesOf(source);
      return change<ImportedSkills>((skills) => skills.stageImport(entries, encode<ImportSkills>(options)));
    },

    'skill.unassign': ({ name, team, role }: Name & { team: string; role: string }) =>
      store.write(({ skills }) => void skills.unassign(name, team, role)),

    /** With the title of each conversation that holds the skill. */
    async 'skill.blockers'({ name }: Name) {
      const removal = await store.locked(
        (): Removal => JSON.parse(withRuns((skills, runs) => skills.blockers(name, runs))),
      );
      const ids = new Set(removal.blockers.flatMap(({ conversation }) => conversation ?? []));
      const titled = async (id: string) =>
        [id, (await harness.conversation(id).catch(() => undefined))?.title] as const;
      return { ...removal, titles: Object.fromEntries(await Promise.all([...ids].map(titled))) };
    },
    'skill.release': ({ name, run }: Name & { run: string }) => store.write(({ skills }) => skills.release(name, run)),
    'skill.dismiss': ({ conversation }: { conversation: string }) => leads.release(conversation),

    'skill.remove': ({ name }: Name) =>
      store.locked((): Removal => JSON.parse(withRuns((skills, runs) => skills.remove(name, runs)))),
  };
}
