import assert from 'node:assert/strict';
import { test } from 'node:test';
import { onceFree } from '../src/sandbox/held.ts';

/** How often a change that fails with what `failures` gives is tried, and what is thrown in the end. */
function attempt(platform: NodeJS.Platform, failures: () => unknown) {
  let tries = 0;
  const change = () => {
    tries += 1;
    const failure = failures();
    if (failure) throw failure;
  };
  try {
    onceFree(change, platform);
    return { tries };
  } catch (thrown) {
    return { tries, thrown };
  }
}

test('a change waits for a held file only on Windows, and not for ever', () => {
  const failures = ['access', Object.assign(new Error(), { code: 'EBUSY' })];

  assert.deepEqual(
    attempt('win32', () => failures.pop()),
    { tries: 3 },
  );
  assert.deepEqual(
    attempt('win32', () => 'no-entry'),
    { tries: 1, thrown: 'no-entry' },
  );
  assert.deepEqual(
    attempt('linux', () => 'access'),
    { tries: 1, thrown: 'access' },
  );
  assert.equal(attempt('win32', () => 'access').thrown, 'access');
});
