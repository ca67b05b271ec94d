// An action names its target and its state, and happens once.

import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import type { Locator } from 'playwright-core';
import { call, fail, hang } from '../rig/model.ts';
import { storeTeam } from '../rig/teams.ts';
import { button, openSettings } from './browser.ts';
import { holdReply, loseReply } from './replies.ts';
import { ends, inspect, node, run, runByCommand, runOf, turnEnds } from './runs.ts';
import { field, save, scene, sees, world } from './stage.ts';
import { send } from './talk.ts';

const { model } = world;
const named = async (words: string) => (await world.cli('team', 'list', words)).matched;

/** A double click whose second half lands on whatever has taken the button's place. */
async function clickTwice(target: Locator, hasChanged: () => Promise<unknown>): Promise<void> {
  const { mouse } = target.page();
  await target.click();
  await hasChanged();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
  await setTimeout(300);
}

scene('a double click approves one role, and cancels a paused run without resuming it', async (page) => {
  storeTeam(world, 'twice', [
    { name: 'one', approval: true },
    { name: 'two', needs: ['one'], approval: true },
  ]);
  const two = model.on('<twice.two>');
  const board = await runByCommand(page, 'twice', 'Ask me twice.');
  await ends(board, 'Paused');
  await clickTwice(button(board, 'Approve'), () => sees(board, 'two needs your approval'));
  await ends(board, 'Paused');
  await clickTwice(button(board, 'Cancel run'), () => ends(board, 'Cancelled'));
  assert.equal((await world.cli('runs', 'show', await runOf('twice'))).status, 'cancelled');
  assert.equal(two.requests.length, 0);
});

scene('a double click removes one member and makes one copy, however slow the reply', async (page) => {
  world.write('home/teams/trio.yaml', { name: 'Trio', members: [{ name: 'a' }, { name: 'b' }, { name: 'c' }] });
  const panel = await openSettings(page, 'Teams');
  await panel.getByRole('searchbox').fill('Trio');
  const release = await holdReply(page, 'team.duplicate');
  await button(panel, 'Duplicate Trio').dblclick();
  await button(panel, 'Duplicate Trio').press('Enter');
  await release();
  await panel.getByRole('heading', { name: 'Trio 2' }).waitFor();
  assert.equal(await named('Trio'), 2);

  await clickTwice(button(panel, 'Remove a'), () => button(panel, 'Remove b').waitFor());
  await save(panel);
  assert.deepEqual((await world.cli('team', 'show', 'trio-2')).team.members, [{ name: 'b' }, { name: 'c' }]);
});

scene('a Save whose reply was lost makes no second team when it is tried again', async (page) => {
  const panel = await openSettings(page, 'Teams');
  await button(panel, 'New team').click();
  await field(panel, 'Team name').fill('Onlyonce');
  await button(panel, 'Add member').click();
  await loseReply(page, 'team.save');
  await button(panel, 'Save').click();
  await panel.getByRole('alert').waitFor();
  await save(panel);
  assert.equal(await named('Onlyonce'), 1);
});

scene('a role that waits for nothing can be neither rejected nor approved', async (page) => {
  storeTeam(world, 'late-no', [{ name: 'deploy', approval: true }]);
  const deploy = model.on('<late-no.deploy>', fail(400, 'invalid_request'));
  const board = await run(page, 'late-no', 'Deploy it.');
  await button(board, 'Approve').click();
  await ends(board, 'Failed');
  await turnEnds(page);
  await send(page, `/team reject ${await runOf('late-no')} deploy`);
  await sees(page.locator('.tc-command').getByRole('alert'), /deploy/);
  assert.equal(deploy.requests.length, 1);
});

scene('a cancelled role takes its prompt along, and a cancelled plan starts nobody', async (page) => {
  storeTeam(world, 'prompted', [{ name: 'busy' }, { name: 'risky', approval: true }]);
  model.on('<prompted.busy>', hang);
  let board = await run(page, 'prompted', 'Ask while you work.');
  await button(await inspect(board, 'risky', 'Needs approval'), 'Cancel role').click();
  await node(board, 'risky', 'Cancelled').waitFor();
  assert.equal(await button(board, 'Approve').count(), 0);
  await button(board, 'Cancel run').click();
  await ends(board, 'Cancelled');

  storeTeam(world, 'unplanned', [{ name: 'member', task: undefined }], { captain: { name: 'lead' } });
  const member = model.on('<unplanned.member>', call('glob', { pattern: '*' }));
  model.on('<unplanned.lead>', hang);
  board = await run(page, 'unplanned', 'Plan for ever.');
  await button(await inspect(board, 'Plan', 'Running'), 'Cancel role').click();
  await ends(board, 'Cancelled');
  assert.equal(member.requests.length, 0);
});
