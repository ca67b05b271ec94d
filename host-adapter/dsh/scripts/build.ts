// Takes the component from the CLI, transpiles it, bundles the plugin into dist/ and packs build/dsh-teamcell.tgz.

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';
import { BUILD_PATCHES } from '../src/sandbox/jco/bundle.ts';
import { buildClient } from './build-client.ts';
import { writeContractTypes } from './contract-types.ts';
import { BUILD, CLI, PACKAGE, TARBALL } from './paths.ts';

const GUEST = join(BUILD, 'guest');
const DIST = join(PACKAGE, 'dist');

function component(): Buffer {
  if (!existsSync(CLI)) throw new Error(`${CLI} is missing; run \`cargo build\`, or set TEAMCELL_BIN`);
  const file = join(BUILD, 'teamcell.wasm');
  mkdirSync(BUILD, { recursive: true });
  execFileSync(CLI, ['component', file], { env: { ...process.env, TEAMCELL_HOME: join(BUILD, 'home') } });
  return readFileSync(file);
}

/** Returns what the manifest says of the component. */
async function transpile(bytes: Buffer): Promise<{ sha256: string; imports: string[] }> {
  const sha256 = createHash('sha256').update(bytes).digest('hex');
  const stamp = join(GUEST, `${sha256}.json`);
  if (!existsSync(stamp)) {
    const { transpileBytes } = await import('@bytecodealliance/jco-transpile');
    const { componentWit } = await import('@bytecodealliance/jco-transpile/wasm-tools');
    const { files } = await transpileBytes(bytes, { name: 'teamcell', instantiation: 'sync', wasiShim: false });
    rmSync(GUEST, { recursive: true, force: true });
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(GUEST, name)), { recursive: true });
      writeFileSync(join(GUEST, name), content);
    }
    const imports = [...(await componentWit(bytes)).matchAll(/^ *import (\S+);$/gm)].map((match) => match[1]).sort();
    writeFileSync(stamp, JSON.stringify({ sha256, imports }));
  }
  return JSON.parse(readFileSync(stamp, 'utf8'));
}

const about = await transpile(component());
await writeContractTypes();
rmSync(DIST, { recursive: true, force: true });
await build({
  absWorkingDir: PACKAGE,
  entryPoints: { index: 'src/index.ts', 'cell-worker': 'src/sandbox/cell-worker.ts' },
  outdir: DIST,
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node22',
  external: ['koffi', 'yaml', '@deepseek-ai/*'],
  define: { ...BUILD_PATCHES.define, BUILT_COMPONENT: JSON.stringify(about) },
  plugins: BUILD_PATCHES.plugins,
});
await buildClient(DIST);
for (const name of readdirSync(GUEST).filter((name) => name.endsWith('.wasm'))) {
  copyFileSync(join(GUEST, name), join(DIST, name));
}
copyFileSync(join(PACKAGE, '../../LICENSE'), join(PACKAGE, 'LICENSE'));
// Its file system is in the bundle.
copyFileSync(
  join(PACKAGE, 'node_modules/@bytecodealliance/preview2-shim/LICENSE'),
  join(DIST, 'preview2-shim.LICENSE'),
);
execFileSync('pnpm', ['pack', '--out', TARBALL], { cwd: PACKAGE });
