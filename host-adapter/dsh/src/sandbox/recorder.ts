// Performs the component's tasks on a run's files. This host makes no copies.

import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import type { Found, Operation, Task } from '#contract';
import { FILES_LOCK } from './draft.ts';
import { Repository, readRules } from './git.ts';
import { COORDINATOR, openWorkspace } from './grant.ts';
import { onceFree } from './held.ts';
import type { Home } from './home.ts';
import { Instance } from './instance.ts';
import { lock } from './lock.ts';
import { messageOf } from './problem.ts';

/** The record leaves such names out, so one that a kill has left is never taken for a change. */
const DRAFT = '.teamcell-merge.draft';
const NOTHING = new Uint8Array();

type Reply = { tag: 'ok'; val: Uint8Array } | { tag: 'err'; val: string };

/** `cwd` is that of the run's spec. Only with `mayWrite` can the task change the workspace. */
export async function perform(home: Home, cwd: string, task: Task, mayWrite = false): Promise<Found> {
  const name = home.path('changes', createHash('sha256').update(cwd).digest('hex').slice(0, 32));
  const workspace = () => openWorkspace(cwd, home);
  const locks = [];
  try {
    fs.mkdirSync(home.path('changes'), { recursive: true, mode: 0o700 });
    for (const path of [`${name}.lock`, ...(mayWrite ? [home.path(FILES_LOCK)] : [])]) locks.push(await lock(path));
    const repository = new Repository(`${name}.git`, cwd);

    async function operate(operation: Operation, bytes: Uint8Array): Promise<Uint8Array> {
      const isHere = !('copy' in operation && operation.copy);
      if (operation.type === 'git' && isHere) return repository.run(operation.command, operation.ids, bytes, workspace);
      if (operation.type === 'read') return readRules(cwd, operation.path);
      if (operation.type === 'remove' && isHere && mayWrite) remove(trail(workspace(), bytes));
      else if (operation.type === 'put' && isHere && mayWrite) {
        const content = await repository.run('content', [operation.id], NOTHING, workspace);
        put(trail(workspace(), bytes), operation.mode, content);
      } else throw new Error(`this host does not ${operation.type} here`);
      return NOTHING;
    }

    const instance = new Instance(COORDINATOR);
    const work = instance.call(({ changes }) => changes.Task.open(JSON.stringify(task)));
    for (let reply: Reply = { tag: 'ok', val: NOTHING }; ; ) {
      const [text, bytes] = instance.call(() => work.step(reply));
      const operation: Operation = JSON.parse(text);
      if (operation.type === 'done') return operation;
      reply = await operate(operation, bytes).then(
        (val): Reply => ({ tag: 'ok', val }),
        (error): Reply => ({ tag: 'err', val: messageOf(error) }),
      );
    }
  } catch (error) {
    return { error: messageOf(error) };
  } finally {
    for (const held of locks) held.release();
  }
}

interface Trail {
  file: Buffer;
  draft: Buffer;
  /** Those between the workspace and the file, outermost first. */
  folders: Buffer[];
}

/** Refuses a path with a link on the way. Latin-1 carries a name's bytes, whether or not they are UTF-8. */
function trail(workspace: string, path: Uint8Array): Trail {
  const names = Buffer.from(path).toString('latin1').split('/');
  const at = (names: string[]) => Buffer.concat([Buffer.from(`${workspace}/`), Buffer.from(names.join('/'), 'latin1')]);
  const folders = names.slice(1).map((_, depth) => at(names.slice(0, depth + 1)));
  const isPlain = (folder: Buffer) => fs.lstatSync(folder, { throwIfNoEntry: false })?.isDirectory() ?? true;
  if (
    names.some(
      (name) =>
        ['', '.', '..', '.git'].includes(name.toLowerCase()) ||
        (process.platform === 'win32' && /[\\:]|^git~|[. ]$/i.test(name)),
    ) ||
    !folders.every(isPlain)
  ) {
    throw new Error(`${at(names)} may not be changed`);
  }
  return { file: at(names), draft: at([...names.slice(0, -1), DRAFT]), folders };
}

function put({ file, draft, folders }: Trail, mode: string, content: Buffer): void {
  for (const folder of folders) fs.mkdirSync(folder, { recursive: true });
  fs.rmSync(draft, { force: true });
  const old = fs.lstatSync(file, { throwIfNoEntry: false });
  if (mode === '120000') fs.symlinkSync(content, draft);
  else {
    fs.writeFileSync(draft, content, { flag: 'wx', flush: true, mode: old?.isFile() ? 0o600 : 0o666 });
    const own = (old?.isFile() ? old : fs.statSync(draft)).mode & 0o777;
    const wanted = mode === '100755' ? own | ((own & 0o444) >> 2) : own & 0o666;
    fs.chmodSync(draft, (own ^ wanted) & 0o100 ? wanted : own);
  }
  if (old?.isDirectory()) fs.rmdirSync(file);
  onceFree(() => fs.renameSync(draft, file));
}

function remove({ file, folders }: Trail): void {
  onceFree(() => fs.unlinkSync(file));
  for (const folder of folders.toReversed()) {
    if (fs.readdirSync(folder).length > 0) return;
    fs.rmdirSync(folder);
  }
}
