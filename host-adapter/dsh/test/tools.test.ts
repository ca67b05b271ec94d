import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { CLI } from '../scripts/paths.ts';
import { Conversation } from './rig/conversation.ts';
import { CODE_PRESET, IS_OLD } from './rig/harness.ts';
import { call, hang, say } from './rig/model.ts';
import { storeTeam } from './rig/teams.ts';
import type { Wire } from './rig/web.ts';
import { fixture, World } from './rig/world.ts';

const world = await World.create();
after(() => world.close());
const config = {
  toolName: 'squad',
  maxRoles: 2,
  maxConcurrentRoles: 1,
  maxRoleOutputChars: 50,
  enableRunInBackground: false,
  templates: [
    {
      name: 'duo',
      description: 'TWO-OF-THEM',
      roles: ['x', 'y'].map((name) => ({ name, prompt: `<duo.${name}>`, task: 'Go.' })),
    },
  ],
  defaultModel: 'deepseek/seeded-default',
  overrides: [{ member: 'y', model: 'deepseek/seeded-override' }],
  allowSelfSelect: false,
  subagentProvider: 'fork',
  entriesDir: join(world.root, 'old-roster'),
  skillRoot: join(world.root, 'old-skills'),
};
world.configure({ config, patch: [fixture('engine-user')] });
const { model } = world;
const web = await world.web();

test('the tools are there whatever the agent preset', async () => {
  const wanted = ['squad', 'delegate', 'list_subagents', 'get_team_preset', 'assign_team_skill', 'team_model_set'];
  for (const agentPreset of ['standard', 'minimal', CODE_PRESET]) {
    const { first } = await (await Conversation.open(web, { agentPreset })).turn();
    // In code mode, tools are functions that the system prompt declares.
    const offered = (tool: string) => (agentPreset === CODE_PRESET ? first.system : first.tools).includes(tool);
    assert.deepEqual(wanted.filter(offered), wanted, agentPreset);
  }
});

test("the originals' config keys work", async () => {
  const x = model.on('<duo.x>', say(`${'x'.repeat(60)}TOO-MUCH`));
  const y = model.on('<duo.y>');
  const lead = await Conversation.open(web);

  const { first, last } = await lead.turn(call('squad', { template: 'duo', mission: 'Go.' }));

  const tool = first.body.tools?.find((tool) => tool.function.name === 'squad');
  assert.match(JSON.stringify(tool), /TWO-OF-THEM/);
  assert.doesNotMatch(JSON.stringify(tool), /run_in_background/);
  assert.match(last.results.join(), /x{50}/);
  assert.doesNotMatch(last.results.join(), /TOO-MUCH/);
  assert.deepEqual([x.first.body.model, y.first.body.model], ['seeded-default', 'seeded-override']);
  assert.deepEqual(
    ['team_model_list', 'team_model_set'].map((name) => x.first.tools.includes(name)),
    [true, false],
  );
  assert.match(await lead.call('squad', { template: 'research', mission: 'Go.' }), /3 roles and the limit is 2/);
});

test("an edit of a team waits for Harness's approval, and a role cannot make one", async () => {
  storeTeam(world, 'edited', [{ name: 'a' }]);
  const lead = await Conversation.open(web);
  const { revision } = JSON.parse(await lead.call('get_team_preset', { team_id: 'edited' }));
  const edit = call('update_team_preset', { revision, team_id: 'edited', team_description: 'NEW-PURPOSE' });
  const isEdited = () => readFileSync(join(world.home, 'teams/edited.yaml'), 'utf8').includes('NEW-PURPOSE');

  const role = model.on('<edited.a>', edit);
  await lead.call('squad', { preset: 'edited', mission: 'Go.' });
  assert.match(role.last.results.join(), /^Error/);
  for (const [outcome, edited] of [
    ['rejected', false],
    ['allowed-once', true],
  ] as const) {
    const turn = await lead.send(edit);
    await lead.answer(outcome);
    await turn.ended();
    assert.equal(isEdited(), edited);
  }
});

test('the roster is listed by /subagent, and delegated to once or for a conversation', async () => {
  world.write('home/subagents/scout.yaml', {
    description: 'Looks around',
    persona: '<scout>',
    provider: 'other',
    model: 'small',
    toolFilter: { allow: ['grep'] },
  });
  world.write('home/subagents/pal.yaml', { description: 'Stays', persona: '<pal>', backgroundMode: 'continuable' });
  world.write('home/subagents/broken.yaml', 'description: [');
  const scout = model.on('<scout>', say('SCOUTED'));
  const pal = model.on('<pal>');
  const lead = await Conversation.open(web);

  assert.match(
    await lead.command('/subagent'),
    /- pal: Stays .*continuable.*- scout: Looks around \[other\/small\].*broken\.yaml/s,
  );
  assert.match(await lead.call('delegate', { library_id: 'scout', prompt: 'Look.' }), /SCOUTED/);
  assert.deepEqual([scout.first.route, scout.first.tools], ['other/small', ['grep']]);

  const id = /started subagent (\S+)/.exec(await lead.call('delegate', { library_id: 'pal', prompt: 'FIRST' }))?.[1];
  await lead.call('send_message', { [IS_OLD ? 'subagent_id' : 'agent_id']: id, message: 'SECOND' });
  await pal.reached(2);
  assert.match(pal.last.user, /FIRST.*SECOND/s);
  assert.match(pal.first.results.join(), /SCOUTED/, '`subagentProvider: fork` shows it the conversation');
});

test('/team lists and selects, and says what is wrong with a line or a team', async () => {
  storeTeam(world, 'good', [{ name: 'a' }]);
  storeTeam(world, 'typo', [{ name: 'a', tools: ['raed'] }]);
  const lead = await Conversation.open(web);

  await lead.command('/team use good');
  await assert.rejects(lead.command('/team use typo'), /raed/);
  await assert.rejects(lead.command('/team use'), /Use \/team use TEAM/);
  await assert.rejects(lead.command('/team show ../teams'), /there is no run/);
  assert.match(await lead.command('/team'), /Selected: good.*- builtin-standard.*\/team audit \[TEAM\]/s);
});

test('another plugin runs a team through teamEngine', async () => {
  storeTeam(world, 'served', [{ name: 'a' }]);
  model.on('<served.a>', say('SERVED'));
  const lead = await Conversation.open(web);

  const { id, view } = JSON.parse(await lead.command('/engine served'));

  assert.deepEqual([view.run, view.status, view.roles[0].output], [id, 'completed', 'SERVED']);
  assert.equal(await lead.command('/engine missing'), 'unknown-team');
});

test("another plugin's filter binds our tools, and the roles that its subagent starts", async () => {
  const roles = [{ name: 'a', task: 'Go.', prompt: '<hired>' }];
  const filtered = model.on('<filtered>', call('squad', { roles, mission: 'Go.' }));
  const hired = model.on('<hired>');
  await (await Conversation.open(web)).command('/filtered read squad');
  // Harness 0.2 gives each agent its own `subagent`, which that plugin's filter does not reach.
  const unfiltered = IS_OLD ? [] : ['subagent'];
  assert.deepEqual(filtered.first.tools, ['read', 'squad', ...unfiltered]);
  assert.deepEqual(
    hired.first.tools.filter((tool) => ['read', 'write', 'bash', 'subagent'].includes(tool)),
    ['read', ...unfiltered],
  );
});

test('the plugin sees a run that the CLI drives, and sees it let go when the CLI is killed', async () => {
  storeTeam(world, 'outside', [{ name: 'a', model: 'deepseek/x' }]);
  const role = model.on('<outside.a>', hang);
  const cli = spawn(CLI, ['run', 'outside', 'Go.'], { cwd: world.workspace, env: world.env, stdio: 'ignore' });
  await role.reached(1);
  const { run } = (await world.cli('runs', 'list')).runs.find((run: Wire) => run.status === 'running');
  const lead = await Conversation.open(web);

  await assert.rejects(lead.command(`/team resume ${run}`), /being driven by another process/);
  cli.kill('SIGKILL');
  await once(cli, 'exit');
  await assert.rejects(lead.command(`/team resume ${run}`), /not started in Harness/);
});

test('a broken config.yaml stops teams, and no conversation that has none', async (t) => {
  t.after(() => rmSync(join(world.home, 'config.yaml')));
  world.write('home/config.yaml', 'aliases: [sk-secret');
  const result = await (await Conversation.open(web)).call('squad', { template: 'duo', mission: 'Go.' });
  assert.match(result, /config\.yaml: .*line 1/);
  assert.doesNotMatch(result + web.log, /sk-secret/);
});

test("the originals' data is offered for migration, from the folders that the config names", async () => {
  const old = world.write('old-roster/veteran.yaml', 'description: From before\npersona: <veteran>\n');
  const skill = '---\nname: heirloom\ndescription: Kept\n---\nText\n';
  world.write('old-skills/assets/custom:heirloom/1/SKILL.md', skill);
  world.write('old-skills/registry.json', { version: 1, assets: [oldAsset('heirloom', skill)] });
  const entries = { elder: { description: 'From the settings', persona: '<elder>' } };
  // Harness 0.2 has renamed the file by the time that it has started.
  world.write(`dsh/settings.yaml${IS_OLD ? '' : '.imported'}`, {
    'subagent-library': { entries },
    unrelated: { apiKey: 'sk-unrelated' },
  });
  const lead = await Conversation.open(web);

  assert.match(await lead.command('/team'), /\/team migrate copies/);
  assert.match(await lead.command('/team migrate'), /added: subagent veteran.*added: skill .*heirloom/s);

  assert.doesNotMatch(await lead.command('/subagent'), /\/team migrate/);
  assert.match(await lead.call('list_subagents'), /From the settings.*From before/s);
  assert.ok((await world.cli('skill', 'list')).skills.some((skill: Wire) => skill.name === 'heirloom'));
  assert.ok(existsSync(old));
  assert.equal(JSON.parse(await lead.call('remove_team_skill', { skill_id: 'heirloom' })).ok, true);
});

function oldAsset(skillId: string, text: string): object {
  const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');
  const files = [{ path: 'SKILL.md', size: text.length, sha256: sha256(text), text: true }];
  const dependencies = { executables: [], otherSkills: [], mcpServers: [] };
  const digest = sha256(`SKILL.md\0${sha256(text)}\n`);
  return {
    id: `custom:${skillId}`,
    skillId,
    description: 'Kept',
    origin: 'custom',
    version: '1',
    digest,
    files,
    dependencies,
    updatedAt: 1,
  };
}
