// src/sandbox/jco/ depends on internals of jco's output and of its shim. A patch that no longer applies would only
// make the plugin slower or blind to a change, so each thing that it rests on is pinned here.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { BUILD, PACKAGE } from '../scripts/paths.ts';

const read = (...path: string[]) => readFileSync(join(...path), 'utf8');
const REVIEW = 'read the change against src/sandbox/jco/, then update this test';

test("the shim's file system is the one that the patches were written for", () => {
  const shim = join(PACKAGE, 'node_modules/@bytecodealliance/preview2-shim/dist');
  const source = read(shim, 'nodejs/filesystem.js') + read(shim, 'io/calls.js');

  assert.equal(createHash('sha256').update(source).digest('hex').slice(0, 16), 'adfc65f8edc46f4a', REVIEW);
});

test('the glue has what the patches reach for', () => {
  const glue = read(BUILD, 'guest/teamcell.js');

  for (const part of [/process\??\.env\??\.JCO_DEBUG/, /WebAssembly\.promising/, /shim\??\.globals/, /_util/]) {
    assert.ok(part.test(glue), `${part} is gone; ${REVIEW}`);
  }
});

test('the bundle has neither the debug switch nor the transport that uses a thread', () => {
  const scripts = readdirSync(join(PACKAGE, 'dist')).filter((name) => name.endsWith('.js'));
  const bundle = scripts.map((name) => read(PACKAGE, 'dist', name)).join('');

  assert.ok(bundle.includes('jco/direct-io.ts'));
  assert.ok(!/env\??\.JCO_DEBUG|worker-thread\.js/.test(bundle), REVIEW);
});
