// Roles as clients of MCP servers.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type TestContext, test } from 'node:test';
import { call, say } from '../../host-adapter/dsh/test/rig/model.ts';
import { until } from '../../host-adapter/dsh/test/rig/until.ts';
import { World } from './world.ts';

const SERVER = join(import.meta.dirname, 'server.ts');
const RUN = ['run', 't', 'Go.', '--allow-mcp', 'library'];
const ENV = { LIBRARY_TOKEN: 'library-token', OPENAI_API_KEY: 'sk-provider-key' };

async function library(t: TestContext, tools: string[], entry = {}) {
  const world = await World.create(t, '2026-07-28');
  const env = { NOTES: world.path('notes'), TOKEN: { env: 'LIBRARY_TOKEN' } };
  const server = 'url' in entry ? entry : { command: process.execPath, args: [SERVER], env, ...entry };
  world.write(
    'home/config.yaml',
    `${world.read('home/config.yaml')}mcpServers: ${JSON.stringify({ library: server })}\n`,
  );
  world.write(
    'home/teams/t.yaml',
    JSON.stringify({ name: 'T', members: [{ name: 'a', prompt: '<a>', task: 't', tools }] }),
  );
  world.write('notes', '');
  const isRunning = () => [...world.read('notes').matchAll(/pid (\d+)/g)].some(([, pid]) => existsSync(`/proc/${pid}`));
  return { world, isRunning, teamcell: (...args: string[]) => world.start(args, ENV) };
}

const sent = ({ requests }: { requests: unknown[] }) => JSON.stringify(requests.at(-1));

test('a role gets only the tools that it admits, of a server that is allowed', async (t) => {
  const { world, teamcell, isRunning } = await library(t, ['mcp__library__search', 'mcp__library__where']);
  const calls = [
    call('mcp__library__search', { query: 'owls' }),
    call('mcp__library__where', {}),
    call('mcp__library__die', {}),
  ];
  const a = world.model.on('<a>', ...calls, say('Done.'), say('Alone.'));

  await teamcell(...RUN);

  assert.match(sent(a), /found owls.*cwd.*redacted.*not available/s);
  for (const hidden of [...Object.values(ENV), `cwd\\":\\"${world.path('work')}`])
    assert.ok(!sent(a).includes(hidden), hidden);
  assert.match(world.read(`home/runs/${world.run.run}/events.jsonl`), /found owls/);
  assert.equal(isRunning(), false);

  world.write('notes', '');
  const { stderr } = await teamcell('run', 't', 'Go.');
  assert.match(stderr, /--allow-mcp/);
  assert.doesNotMatch(sent(a), /Finds books/);
  assert.equal(world.read('notes'), '');
});

test('a server that dies or hangs gives a tool error, and the role goes on', async (t) => {
  const { world, teamcell, isRunning } = await library(t, ['mcp__library__*'], { timeoutSeconds: 10 });
  const calls = [
    call('mcp__library__die', {}),
    call('mcp__library__hang', {}),
    call('mcp__library__search', { query: 'owls' }),
  ];
  const a = world.model.on('<a>', ...calls, say('Done.'));

  await teamcell(...RUN);

  assert.match(sent(a), /library failed.*no answer in 10 s.*found owls/s);
  assert.match(world.read('notes'), /cancelled/);
  assert.equal(isRunning(), false);
});

for (const signal of ['SIGINT', 'SIGKILL'] as const) {
  test(`no server outlives ${signal}`, async (t) => {
    const { world, teamcell, isRunning } = await library(t, ['mcp__*']);
    world.model.on('<a>', call('mcp__library__hang', {}));
    const running = teamcell(...RUN);
    await until('the call has begun', () => world.read('notes').includes('hanging'));

    running.child.kill(signal);

    await assert.rejects(running);
    await until('the server is gone', () => !isRunning());
  });
}

test('a server is reached over streamable HTTP, with its header', async (t) => {
  const server = spawn(process.execPath, [SERVER, 'http'], { env: { NOTES: '/dev/null' } });
  t.after(() => server.kill());
  const url = `http://127.0.0.1:${Number(await once(server.stdout, 'data'))}/mcp`;
  const headers = { Authorization: `Bearer \${LIBRARY_TOKEN}` };
  const { world, teamcell } = await library(t, ['mcp__library__*'], { url, headers });
  const a = world.model.on('<a>', call('mcp__library__search', { query: 'owls' }), say('Done.'));

  await teamcell(...RUN);

  assert.match(sent(a), /found owls/);
  await assert.rejects(world.start(RUN), /LIBRARY_TOKEN is not set/);
});

test('the manifest names a server, --verify tries it and --against catches it', async (t) => {
  const { world, teamcell } = await library(t, ['read', 'mcp__library__search']);
  const audit = (...flags: string[]) => teamcell('audit', 't', '--allow-mcp', 'library', ...flags);
  world.write('before.json', (await teamcell('audit', 't', '--json')).stdout);

  assert.match((await audit()).stdout, /An MCP server acts outside the cell/);
  assert.match((await audit('--verify')).stdout, /library/);
  await assert.rejects(audit('--against', '../before.json'), { stdout: /can now use the MCP server library/ });
});

test('a server that cannot start is named before anything is spent', async (t) => {
  const { teamcell } = await library(t, ['mcp__*'], { args: ['-e', 'console.error("no database"); process.exit(1)'] });

  await assert.rejects(teamcell(...RUN), { code: 2, stderr: /library cannot be used.*no database/s });
});

test("teamcell mcp finds a project's team", async (t) => {
  const world = await World.create(t, '2026-07-28');
  const session = await world.connect();
  world.write('work/.teamcell/teams/own.yaml', 'name: Own\nmembers: [{ name: a, prompt: <a>, task: t }]\n');
  world.model.on('<a>', say('From the project.'));

  assert.match(await session.call('team', { preset: 'own', mission: 'Go.' }), /From the project/);
});
