// Takes the component from the CLI, transpiles it, bundles the plugin into dist/ and packs build/dsh-teamcell.tgz.

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { buildClient } from './build-client.ts';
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

/** See src/sandbox/direct-io.ts. */
const directIo: Plugin = {
  name: 'direct-io',
  setup(build) {
    build.onResolve({ filter: /\/io\/worker-io\.js$/ }, () => ({ path: join(PACKAGE, 'src/sandbox/direct-io.ts') }));
  },
};

const about = await transpile(component());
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
  // The glue would read JCO_DEBUG from the environment many times in each call.
  define: { BUILT_COMPONENT: JSON.stringify(about), 'globalThis.process.env.JCO_DEBUG': 'false' },
  plugins: [directIo],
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
