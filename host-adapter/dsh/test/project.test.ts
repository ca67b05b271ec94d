// A workspace's own teams, skills and subagents.

import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { Conversation } from './rig/conversation.ts';
import { call, say } from './rig/model.ts';
import { runsOf } from './rig/runs.ts';
import { World } from './rig/world.ts';

const world = await World.create();
after(() => world.close());
const web = await world.web();
const team = (name: string) =>
  `name: ${name}\nmembers:\n  - { name: a, prompt: <own.a>, task: Work., skills: [house] }\n`;

world.write('workspace/.teamcell/teams/own.yaml', team('Our own'));
world.write('workspace/.teamcell/skills/house/SKILL.md', '---\nname: house\ndescription: Rules.\n---\nUse tabs.\n');
world.write('workspace/.teamcell/subagents/scout.yaml', 'description: Looks around.\n');

test("a project's team runs with the project's skill, and the manifest says who else can read that", async () => {
  const a = world.model.on('<own.a>', call('skill', { name: 'house' }), say('Done.'));
  const lead = await Conversation.open(web);

  await lead.call('team', { preset: 'own', mission: 'Go.' });

  assert.equal((await runsOf(world).show(await lead.lastRun())).status, 'completed');
  assert.match(JSON.stringify(a.requests.at(-1)), /Use tabs/);
  assert.match(await lead.command('/team audit own'), /A skill of the project's own/);
  assert.match(await lead.command('/subagent'), /scout: Looks around/);
});

test('nothing is read through a link that leaves the workspace, and such a team is not captained', async () => {
  world.write('elsewhere.yaml', team('Elsewhere'));
  fs.symlinkSync(join(world.root, 'elsewhere.yaml'), join(world.root, 'workspace/.teamcell/teams/linked.yaml'));
  const lead = await Conversation.open(web);

  const listed = await lead.command('/team list');

  assert.match(listed, /own: Our own/);
  assert.match(listed, /linked.yaml: a link that leaves the workspace/);
  assert.doesNotMatch(listed, /Elsewhere/);
  await assert.rejects(lead.command('/team use own'), /can only be run/);
});
