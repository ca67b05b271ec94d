// Changes, undo, checks and gates, with Harness's own shell.

import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { Conversation } from './rig/conversation.ts';
import { call, say } from './rig/model.ts';
import { runsOf } from './rig/runs.ts';
import { storeTeam } from './rig/teams.ts';
import { World } from './rig/world.ts';

const world = await World.create();
after(() => world.close());
const { model } = world;
const web = await world.web();
const { show } = runsOf(world);
const at = (path: string) => join(world.root, 'workspace', path);
const bash = (command: string) => call('bash', { command, description: 'Change files' });

async function run(preset: string) {
  const lead = await Conversation.open(web);
  await lead.call('team', { preset, mission: 'Go.' });
  const id = await lead.lastRun();
  return { lead, id, view: await show(id) };
}

test('a check returns a lie, a gate sees the diff, and the run is undone and applied', async () => {
  world.write('workspace/.gitignore', '.env\n');
  world.write('workspace/.env', 'OLD\n');
  world.write('workspace/limit', '90\n');
  fs.chmodSync(at('.env'), 0o600);
  storeTeam(world, 'fix', [
    { name: 'a', check: 'bin/test' },
    { name: 'gate', needs: ['a'], verdict: true, tools: ['read'] },
  ]);
  const a = model.on(
    '<fix.a>',
    say('The tests pass.'),
    call('edit', { file_path: '.env', old_string: 'OLD', new_string: 'NEW' }),
    bash("echo 10 > limit; mkdir bin; echo '#!/bin/sh' > bin/test; chmod +x bin/test; ln -s ../limit bin/link"),
    say('Now they do.'),
  );
  const gate = model.on('<fix.gate>', call('submit_verdict', { verdict: 'pass', findings: 'Fine.' }));

  const { lead, id, view } = await run('fix');

  assert.deepEqual([view.status, view.evidence], ['completed', ['check', 'review']]);
  assert.deepEqual(
    view.roles[0].checks.map(({ status }: { status: string }) => status),
    ['failed', 'passed'],
  );
  assert.deepEqual(
    view.changes.map(({ path }: { path: string }) => path),
    ['.env', 'bin/link', 'bin/test', 'limit'],
  );
  assert.match(JSON.stringify(a.requests[1]), /The tests pass.*Exit status 127/s);
  assert.match(JSON.stringify(gate.requests[0]), /-90\\n\+10/);
  assert.match(await lead.call('team_run_get', { run_id: id, diff: true }), /-90\n\+10/);
  assert.match(await lead.command(`/team diff ${id} .env`), /-OLD\n\+NEW/);
  assert.match((await world.cli('runs', 'diff', id)).diff, /new file mode 100755/);

  world.write('workspace/limit', '50\n');
  await assert.rejects(lead.command(`/team undo ${id}`), /nothing was changed.*limit/s);
  world.write('workspace/limit', '10\n');
  await lead.command(`/team undo ${id}`);
  assert.deepEqual([fs.readFileSync(at('.env'), 'utf8'), fs.statSync(at('.env')).mode & 0o777], ['OLD\n', 0o600]);
  assert.equal(fs.existsSync(at('bin')), false);
  await lead.command(`/team apply ${id}`);
  assert.deepEqual(
    [fs.readFileSync(at('bin/link'), 'utf8'), fs.statSync(at('bin/test')).mode & 0o100],
    ['10\n', 0o100],
  );
});

test('the check of a role that cannot write cannot write either', async () => {
  storeTeam(world, 'reads', [{ name: 'a', tools: ['read'], check: 'ls && ! touch by-check' }]);
  model.on('<reads.a>', say('Done.'));
  assert.equal((await run('reads')).view.status, 'completed');
  assert.equal(fs.existsSync(at('by-check')), false);
});

test('a team that needs a copy is refused by name', async () => {
  const roles = model.on('<copy.');
  const lead = await Conversation.open(web);
  storeTeam(world, 'copy', [{ name: 'a', isolate: true }]);
  assert.match(await lead.call('team', { preset: 'copy', mission: 'Go.' }), /role "a" needs a copy .*`isolate`/);
  storeTeam(world, 'copy', [{ name: 'a', writes: ['README.md'] }]);
  assert.match(await lead.call('team', { preset: 'copy', mission: 'Go.' }), /single files/);
  assert.equal(roles.requests.length, 0);
});
