// What the build changes in jco's output and its shim. This folder has all that depends on their internals, and
// test/jco.test.ts fails when those change.

import { join } from 'node:path';
import type { Plugin } from 'esbuild';

const directIo: Plugin = {
  name: 'direct-io',
  setup(build) {
    build.onResolve({ filter: /\/io\/worker-io\.js$/ }, () => ({ path: join(import.meta.dirname, 'direct-io.ts') }));
  },
};

export const BUILD_PATCHES = {
  // The glue would read this from the environment many times in each call.
  define: { 'globalThis.process.env.JCO_DEBUG': 'false' },
  plugins: [directIo],
};
