import { createHash } from 'node:crypto';
import { chmodSync, lstatSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { PinnedSkill } from '#contract';
import type { Home } from './home.ts';
import { follow, holds } from './private.ts';

/** An import takes no more, so a larger version was tampered with, and is not worth hashing. */
const MAX_BYTES = 64 << 20;

const sha256 = (content: string | Uint8Array) => createHash('sha256').update(content).digest('hex');

/** The skill versions in a home. Each is checked against its digest once, however many roles mount it. */
export class Library {
  readonly home: Home;
  /** Whether a role with a damaged skill still gets a grant, from which nothing may be started. */
  readonly defersFaults: boolean;
  readonly #verified = new Set<string>();

  constructor(home: Home, defersFaults = false) {
    this.defersFaults = defersFaults;
    this.home = home;
  }

  /** The folder of a version that the component named, trusting neither the name nor the digest. */
  version({ name, digest, ofProject = [] }: PinnedSkill): string {
    if (!/^[a-z0-9-]+$/.test(name) || !/^[a-f0-9]{64}$/.test(digest)) throw new Error('that is no version of a skill');
    const real = join(realpathSync(this.home.path('skills')), 'versions', digest);
    if (follow(real).real !== real) throw new Error(`${real} is a symbolic link`);
    if (!this.#verified.has(digest)) verify(real, digest);
    this.#verified.add(digest);
    // A project's skill is stored as a run is prepared, and the component cannot set modes.
    makeExecutable(
      this.home,
      ofProject.map((file) => `${digest}/${file}`),
    );
    return real;
  }
}

/** The component names the files, so one that lies outside the versions is left alone. */
export function makeExecutable(home: Home, files: string[]): void {
  const versions = follow(home.path('skills', 'versions')).real;
  for (const file of files) {
    const { real } = follow(join(versions, file));
    if (holds(versions, real)) chmodSync(real, lstatSync(real).mode | 0o111);
  }
}

/** Also checks what a preopen does not: a mount follows hard links. */
function verify(root: string, digest: string): void {
  const files: { path: Buffer; hash: string }[] = [];
  let bytesLeft = MAX_BYTES;
  const visit = (prefix: string) => {
    for (const name of readdirSync(join(root, prefix))) {
      const real = join(root, prefix, name);
      const found = lstatSync(real);
      if (found.isDirectory()) {
        visit(`${prefix}${name}/`);
        continue;
      }
      bytesLeft -= found.size;
      if (!found.isFile() || found.nlink > 1) throw new Error(`${real} is a link, or not a regular file`);
      if (bytesLeft < 0) throw new Error(`${root} is larger than a skill can be`);
      files.push({ path: Buffer.from(prefix + name), hash: sha256(readFileSync(real)) });
    }
  };
  visit('');
  files.sort((a, b) => a.path.compare(b.path));
  const matches = (some: typeof files) =>
    sha256(some.map(({ path, hash }) => `${path}\0${hash}\n`).join('')) === digest;
  if (matches(files)) return;
  // A shell that ran a script of the skill has left this, and Python would load it in place of the source.
  const isBytecode = ({ path }: { path: Buffer }) => `${path}`.split('/').includes('__pycache__');
  if (!matches(files.filter((file) => !isBytecode(file)))) throw new Error(`${root} no longer matches its digest`);
  for (const { path } of files.filter(isBytecode)) rmSync(join(root, `${path}`), { force: true });
}
