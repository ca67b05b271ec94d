// Runs the commands of wit/git.json on a private repository. Git reads no configuration but that repository's, so
// nothing in a workspace can make it run a program.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import table from '../../../../wit/git.json';
import { holds } from './private.ts';
import { onPath } from './programs.ts';

const COMMANDS = new Map<string, { on: string; input?: string; arguments: string }>(Object.entries(table.commands));
const MAX_READ_BYTES = 256 << 20;

function program(workspace: string): string {
  const isOutside = (path: string) => isAbsolute(path) && !holds(workspace, path);
  const found = onPath('git').find((path) => isOutside(path) && isOutside(fs.realpathSync(path)));
  if (!found) throw new Error('git is not installed');
  return found;
}

export function readRules(workspace: string, relative: string): Buffer {
  const path = join(workspace, relative);
  const found = fs.lstatSync(path);
  const isListed = table.readable.some((name) => path.endsWith(join('/', name)));
  if (!isListed || !found.isFile() || found.size > MAX_READ_BYTES) throw new Error(`${relative} may not be read`);
  return fs.readFileSync(path);
}

/** Hold its lock for as long as it is used. */
export class Repository {
  readonly #path: string;
  readonly #program: string;

  constructor(path: string, workspace: string) {
    this.#path = path;
    this.#program = program(workspace);
    for (const folder of ['objects', 'refs', 'info'])
      fs.mkdirSync(join(path, folder), { recursive: true, mode: 0o700 });
    for (const [name, content] of Object.entries(table.files)) fs.writeFileSync(join(path, name), content);
  }

  async run(name: string, ids: string[], input: Uint8Array, workspace: () => string): Promise<Buffer> {
    const entry = COMMANDS.get(name);
    if (!entry || entry.on === 'copy' || !ids.every((id) => /^[0-9a-f]{40}$/.test(id))) {
      throw new Error(`git ${name} is not allowed`);
    }
    const tree = entry.on === 'files' ? workspace() : undefined;
    const [index, rules] = [join(this.#path, tree ? 'index' : 'draft'), join(this.#path, 'rules')];
    // Whoever left it has lost the repository's lock.
    fs.rmSync(`${index}.lock`, { force: true });
    if (entry.input) fs.writeFileSync(entry.input === 'rules' ? rules : index, input);
    const args = [...entry.arguments.split(' '), ...ids, ...(entry.input === 'rules' ? ['--exclude-from', rules] : [])];
    const env = { ...table.environment, GIT_DIR: this.#path, GIT_INDEX_FILE: index, GIT_WORK_TREE: tree };
    const child = spawn(this.#program, args, {
      cwd: tree ?? this.#path,
      env,
      detached: process.platform !== 'win32',
      windowsHide: true,
    });
    // A git that stops reading says why when it exits.
    child.stdin.on('error', () => {}).end(input);
    const [[status], output, said] = await Promise.all([
      once(child, 'close'),
      buffer(child.stdout),
      text(child.stderr),
    ]);
    if (entry.input === 'index') fs.rmSync(index);
    if (status !== 0) throw new Error(`git: ${said.trim()}`);
    return output;
  }
}
