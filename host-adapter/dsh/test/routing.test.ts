import assert from 'node:assert/strict';
import { readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { Conversation } from './rig/conversation.ts';
import { call, fail, type Script, say } from './rig/model.ts';
import { storeTeam } from './rig/teams.ts';
import { World } from './rig/world.ts';

const world = await World.create();
after(() => world.close());
const { model } = world;
const web = await world.web();
world.write('workspace/a.txt', 'CONTENT');

const routes = (script: Script) => script.requests.map((request) => request.route);
const read = call('read', { file_path: 'a.txt' });
const run = async (preset: string) => (await Conversation.open(web)).call('team', { preset, mission: 'Go.' });

test('override, role, team and dispatch win in that order, from the next request on', async () => {
  storeTeam(world, 'layers', [{ name: 'own', model: 'deepseek/of-role' }, { name: 'plain' }], {
    model: 'deepseek/of-team',
  });
  const then =
    (...args: string[]) =>
    () =>
      world.cli('model', ...args).then(() => read);
  const own = model.on(
    '<layers.own>',
    then('set', 'layers', 'own', 'deepseek/of-override$max'),
    then('reset', 'layers'),
  );
  const plain = model.on('<layers.plain>');
  await run('layers');
  assert.deepEqual(
    own.requests.map(({ body }) => [body.model, body.reasoning_effort]),
    [
      ['of-role', 'high'],
      ['of-override', 'max'],
      ['of-role', 'high'],
    ],
  );
  assert.equal(plain.first.body.model, 'of-team');

  storeTeam(world, 'bare', [{ name: 'a' }]);
  const bare = model.on('<bare.a>');
  const lead = await Conversation.open(web);
  const picked = { provider: 'deepseek-official', model: 'deepseek-v4-pro', reasoningEffort: 'max' };
  await web.session('selectModel', { sessionId: lead.id, ...picked });
  await lead.call('team', { preset: 'bare', mission: 'Go.' });
  assert.deepEqual([bare.first.body.model, bare.first.body.reasoning_effort], ['deepseek-v4-pro', 'max']);
});

test('a person can switch the model of an inline role while it works', async () => {
  const lead = await Conversation.open(web);
  const role = model.on('<inline>', async () => {
    const run = /- (\S+): running/.exec(await lead.command('/team runs'))?.[1];
    await lead.command(`/team model ${run} a other/large`);
    return read;
  });
  await lead.call('team', {
    roles: [{ name: 'a', task: 'Go.', prompt: '<inline>', model: 'deepseek/x' }],
    mission: 'Go.',
  });
  assert.deepEqual(routes(role), ['deepseek-official/x', 'other/large']);
});

test('overrides are read again only when their file has changed', async () => {
  storeTeam(world, 'cached', [{ name: 'a' }]);
  await world.cli('model', 'set', 'cached', 'a', 'deepseek/first');
  const file = join(
    world.home,
    'models',
    readdirSync(join(world.home, 'models')).find((name) => name.startsWith('cached')) ?? '',
  );
  const touch = (seconds: number) => () => {
    writeFileSync(file, readFileSync(file, 'utf8').replace('first', 'later'));
    utimesSync(file, seconds, seconds);
    return read;
  };
  utimesSync(file, 1000, 1000);
  const a = model.on('<cached.a>', touch(1000), touch(2000));
  await run('cached');
  assert.deepEqual(
    a.requests.map(({ body }) => body.model),
    ['first', 'first', 'later'],
  );
});

test('a spent quota moves the role down its fallbacks in mid-conversation, and benches the provider', async () => {
  const chain = { model: 'deepseek/x', fallback: ['deepseek/y', 'other/small'] };
  storeTeam(world, 'quota', [
    { name: 'a', ...chain },
    { name: 'b', needs: ['a'], ...chain },
  ]);
  const a = model.on('<quota.a>', read, fail(429, 'insufficient_quota'), say('RESCUED'));
  const b = model.on('<quota.b>');

  assert.match(await run('quota'), /RESCUED/);

  assert.deepEqual(routes(a), ['deepseek-official/x', 'deepseek-official/x', 'other/small']);
  assert.match(a.last.results.join(), /CONTENT/);
  assert.deepEqual(routes(b), ['other/small']);
});

test("retries are the team's, not Harness's: a server error gets maxRetries, and a wrong request none", async () => {
  world.write('home/config.yaml', '\uFEFFlimits: { maxRetries: 1 }\r\naliases: { spare: other/large }\r\n');
  storeTeam(world, 'flaky', [
    { name: 'a', model: 'deepseek/x', fallback: ['spare'] },
    { name: 'b', fallback: ['spare'] },
  ]);
  const a = model.on('<flaky.a>', fail(500, 'server_error'), fail(500, 'server_error'));
  const b = model.on('<flaky.b>', fail(400, 'invalid_request_error', 'MALFORMED'));

  await run('flaky');

  assert.deepEqual(routes(a), ['deepseek-official/x', 'deepseek-official/x', 'other/large']);
  assert.deepEqual(routes(b).slice(1), ['other/large']);
});

test('a provider, model or effort that Harness lacks is refused before any role starts', async () => {
  const roles = model.on('<checked.');
  for (const [route, why] of [
    ['nowhere/x', /unknown provider "nowhere".*Harness's settings/],
    ['other/missing', /late cannot use other\/missing/],
    ['deepseek/x$medium', /late cannot use deepseek\/x\$medium/],
  ] as const) {
    storeTeam(world, 'checked', [{ name: 'early' }, { name: 'late', needs: ['early'], model: route }]);
    assert.match(await run('checked'), why);
  }
  assert.equal(roles.requests.length, 0);
});

test('an unusable override that arrives during a run fails over', async () => {
  storeTeam(world, 'typo', [{ name: 'a', fallback: ['other/small'] }]);
  const a = model.on('<typo.a>', call('team_model_set', { target: 'a', model: 'other/missing' }));
  await run('typo');
  assert.equal(a.last.route, 'other/small');
  assert.equal(a.requests.length, 2);
});

test("a member fails over too, and returns to the conversation's model when its override is reset", async () => {
  storeTeam(world, 'crew', [{ name: 'a', model: 'deepseek/x', fallback: ['other/small'] }, { name: 'b' }]);
  const a = model.on('<crew.a>', fail(404, 'model_not_found'));
  const b = model.on(
    '<crew.b>',
    call('team_model_set', { target: 'b', model: 'other/large' }),
    call('team_model_reset', { target: 'b' }),
  );
  const lead = await Conversation.open(web);
  await lead.command('/team use crew');

  const { first } = await lead.turn({
    calls: ['a', 'b'].map((member) => ['spawn_team_member', { member, task: 'Go.' }]),
  });

  await Promise.all([a.reached(2), b.reached(3)]);
  assert.deepEqual(routes(a), ['deepseek-official/x', 'other/small']);
  assert.deepEqual(routes(b), [first.route, 'other/large', first.route]);
});
