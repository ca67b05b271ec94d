import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type TestContext, test } from 'node:test';
import { BUILD, TARBALL } from '../scripts/paths.ts';
import { Conversation } from './rig/conversation.ts';
import { IS_OLD } from './rig/harness.ts';
import { call, type Request, say } from './rig/model.ts';
import { gate, storeTeam } from './rig/teams.ts';
import { type Options, World } from './rig/world.ts';

async function create(t: TestContext, options?: Options): Promise<World> {
  const world = await World.create(options);
  t.after(() => world.close());
  return world;
}

test("the tarball holds the CLI's component, needs no build, and names the Harness that it is tested on", () => {
  const packed = (file: string) => execFileSync('tar', ['-xzOf', TARBALL, `package/${file}`], { maxBuffer: 64 << 20 });
  const { scripts = {}, testedOnHarness } = JSON.parse(packed('package.json').toString());
  const { dependencies } = JSON.parse(readFileSync(join(import.meta.dirname, 'harness/package.json'), 'utf8'));

  assert.ok(packed('README.md').length > 0 && packed('LICENSE').length > 0);
  assert.ok(readFileSync(join(BUILD, 'teamcell.wasm')).includes(packed('dist/teamcell.core.wasm')));
  assert.deepEqual(
    Object.keys(scripts).filter((name) => /install|prepare/.test(name)),
    [],
  );
  const runtime = readFileSync(join(import.meta.dirname, 'harness/requirements.txt'), 'utf8');
  assert.deepEqual(testedOnHarness, [
    dependencies['@deepseek-ai/dsh'],
    runtime.replace(/.*==(.*)rc(.*)\n/, '$1-rc.$2'),
  ]);
});

test("with nothing configured, requests differ only by the plugin's tools", async (t) => {
  const world = await create(t);
  const requests = async () => {
    // On 0.2 the lead goes on beside its subagent, so the two are made to take turns.
    const answered = gate();
    const all = world.model.on(
      () => true,
      call('subagent_fork', { description: 'Errand', prompt: 'FORKED' }),
      () => {
        answered.open();
        return say('ok');
      },
    );
    const fork = world.model.on(
      (request) => request.user.includes('FORKED'),
      () => (IS_OLD ? say('ok') : answered.opened.then(() => say('ok'))),
    );
    const { stderr } = await world.headless('Say hi');
    assert.equal(stderr, '');
    return [...all.requests.slice(0, 2), fork.first];
  };
  const ours = await requests();
  world.configure({ patch: [{ id: 'teamcell', disabled: true }] });
  const plain = await requests();

  const comparable = ({ body }: Request) => {
    const tools = body.tools?.filter((tool) => plain[0]?.tools.includes(tool.function.name));
    return JSON.stringify({ ...body, tools }).replace(/call_\d+|[0-9a-f-]{36,}|Time sampled[^"]*/g, '');
  };
  assert.deepEqual(ours.map(comparable), plain.map(comparable));
  assert.deepEqual(
    [ours, plain].map(([first]) => first?.tools.includes('team')),
    [true, false],
  );
});

test('a team runs in the headless profile, where nobody can approve, and Harness then exits', async (t) => {
  const world = await create(t);
  storeTeam(world, 'pair', [{ name: 'reader' }, { name: 'shipper', approval: true }]);
  world.write('workspace/a.txt', 'CONTENT');
  const lead = world.model.on(() => true, call('team', { preset: 'pair', mission: 'Go.' }), say('ALL-DONE'));
  const reader = world.model.on('<pair.reader>', call('read', { file_path: 'a.txt' }));
  const shipper = world.model.on('<pair.shipper>');

  assert.match((await world.headless('Run it')).stdout, /ALL-DONE/);

  assert.match(reader.last.results.join(), /CONTENT/);
  assert.match(lead.last.results.join(), /paused/);
  assert.equal(shipper.requests.length, 0);
});

test('the keys for subagent providers, depth and the length of a result work', async (t) => {
  const config = { provider: 'fork', freshProvider: 'fork', forkProvider: 'spawn', maxDepth: 1, maxResultChars: 600 };
  const world = await create(t, { config });
  storeTeam(world, 'keys', [{ name: 'a' }]);
  const errand = call('delegate', { library_id: 'clerk', prompt: 'Go.' });
  world.write('home/subagents/clerk.yaml', { description: 'Files things', persona: '<clerk>' });
  const agents = world.model.on('<keys.a>', errand, say(`${'x'.repeat(2000)}TOO-MUCH`));
  const clerk = world.model.on('<clerk>');
  const lead = await Conversation.open(await world.web());
  const inherits = ({ user }: Request) => /message [0-9a-f-]{36}/.test(user);
  await lead.turn();

  const result = await lead.call('team', { preset: 'keys', mission: 'Go.' });
  assert.ok(inherits(agents.first));
  assert.equal(agents.first.tools.includes('delegate'), false);
  assert.equal(clerk.requests.length, 0);
  assert.match(result, /x{100}/);
  assert.doesNotMatch(result, /TOO-MUCH/);

  await lead.command('/team use keys');
  for (const [done, context] of ['fresh', 'fork'].entries()) {
    await lead.call('spawn_team_member', { member: 'a', task: 'Go.', context });
    await lead.settled(done + 1);
    assert.equal(inherits(agents.last), context === 'fresh');
  }
});

test('a broken home gives diagnostics, and Harness still starts and answers', async (t) => {
  const world = await create(t, { config: { maxRole: 3 } });
  world.write('home', 'a file where the folder should be');
  const lead = world.model.on(() => true, call('team', { template: 'research', mission: 'Go.' }), say('STILL-HERE'));

  const { stdout, stderr } = await world.headless('Run it');

  assert.match(stdout, /STILL-HERE/);
  assert.match(stderr, /`maxRole` is unknown/);
  assert.match(stderr, /home .* cannot be used/);
  assert.match(lead.last.results.join(), /home .* cannot be used/);
});
