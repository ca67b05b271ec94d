// No page is a dead end.

import assert from 'node:assert/strict';
import { IS_OLD } from '../rig/harness.ts';
import { call, fail, say } from '../rig/model.ts';
import { storeSkill, storeTeam } from '../rig/teams.ts';
import { button, openSettings } from './browser.ts';
import { boardOf, ends, inspect, run, turnEnds } from './runs.ts';
import {
  card,
  confirm,
  dialog,
  field,
  gone,
  openCard,
  save,
  scene,
  sees,
  shoot,
  unfold,
  upload,
  world,
} from './stage.ts';
import { newConversation, send } from './talk.ts';

const { model } = world;

scene('what holds a skill is named as people know it, and each can be released', async (page) => {
  await storeSkill(world, 'held');
  storeTeam(world, 'holding', [{ name: 'keeper', skills: ['held'] }], { name: 'Holding', captain: { name: 'lead' } });
  model.on('<holding.keeper>', fail(400, 'invalid_request'));
  await newConversation(page);
  await send(page, '/team use holding');
  await button(page, 'Team: Holding').waitFor();
  await send(page, 'Keep hold of it', call('team', { preset: 'holding', mission: 'Hold on.' }));
  await ends(boardOf(page), 'Failed');
  await turnEnds(page);

  const panel = await openSettings(page, 'Skills');
  await button(panel, 'Delete held').click();
  for (const name of [/^The conversation “.+”$/, /^The run “.*Hold/, 'Holding › keeper']) {
    const holder = dialog(page).getByRole('listitem', { name });
    await holder.waitFor();
    if (String(name).includes('conversation')) await shoot(page, 'skill-holders');
    assert.ok(await button(dialog(page), 'Delete').isDisabled());
    await button(holder, 'Release').click();
    await gone(holder);
  }
  await confirm(page, 'Delete');
  await gone(card(panel, 'held'));
});

scene(
  'a spent quota shows beside an approval, and one switch moves the whole of this run and no other',
  async (page) => {
    const members = [{ name: 'poor' }, { name: 'gated', approval: true }, { name: 'last', needs: ['poor'] }];
    storeTeam(world, 'spent', members, { model: 'other/small' });
    const dry = fail(402, 'insufficient_quota', 'Insufficient Balance');
    const poor = model.on('<spent.poor>', dry, say('Paid for.'), dry);
    const last = model.on('<spent.last>');
    const board = await run(page, 'spent', 'Run dry.');
    await ends(board, 'Paused');
    await turnEnds(page);
    await sees(board, /no route is left/);
    for (const name of ['Resume', 'Approve']) await button(board, name).waitFor();
    await shoot(page, 'board-spent');

    await button(await inspect(board, 'poor', 'Waiting'), 'Switch model').click();
    await field(dialog(page), 'Model').selectOption('deepseek-official/deepseek-v4-pro');
    await confirm(page, 'Apply and resume');
    await last.reached(1);
    assert.deepEqual([poor.last.route, last.first.route], Array(2).fill('deepseek-official/deepseek-v4-pro'));
    await sees(board, '2 of 3 roles');
    await ends(board, 'Paused');
    await button(board, 'Approve').click();
    await ends(board, 'Completed');

    await ends(await run(page, 'spent', 'Once more, as it was.'), 'Paused');
    assert.equal(poor.last.route, 'other/small');
  },
);

scene(
  'the editor refuses a route that cannot run, drops the error once it is mended, and hides nothing',
  async (page) => {
    world.write('home/subagents/reader.yaml', { description: 'Reads.', toolFilter: { allow: ['read'] } });
    world.write('home/teams/routed.yaml', { name: 'Routed', members: [{ name: 'a', use: 'reader' }] });
    await world.cli('model', 'set', 'routed', 'a', 'deepseek/large');
    const panel = await openSettings(page, 'Teams');
    await panel.getByRole('searchbox').fill('Routed');
    await openCard(panel, 'Routed');
    await sees(panel, 'the role uses deepseek/large');
    const tools = await unfold(panel, 'Tools');
    await sees(tools, 'The roster entry’s tools');
    assert.ok(await field(tools, 'read').isChecked());
    assert.equal(await tools.getByRole('checkbox', { name: 'bash', checked: true }).count(), 0);
    await shoot(page, 'editor-override');
    await button(panel, 'Remove the override').click();
    await gone(panel.getByText('the role uses'));

    const role = panel.getByRole('region', { name: 'a', exact: true });
    const fallbacks = await unfold(role, 'Fallback models');
    await button(fallbacks, 'Add fallback').click();
    await button(panel, 'Save').click();
    await panel.getByRole('alert').waitFor();
    await field(fallbacks, 'Fallback 1').selectOption('Type a route or an alias…');
    await field(fallbacks, 'Route or alias').fill('nowhere/none');
    await gone(panel.getByRole('alert'));
    await button(panel, 'Save').click();
    await sees(panel.getByRole('alert'), /nowhere/);
    await field(fallbacks, 'Route or alias').fill('other/small');
    await save(panel);
  },
);

scene('a branch of a conversation keeps its team and its board', async (page) => {
  storeTeam(world, 'forked', [{ name: 'worker' }], { name: 'Forked', captain: { name: 'lead' } });
  model.on('<forked.worker>', say('Before the branch.'));
  await newConversation(page);
  await send(page, '/team use forked');
  await button(page, 'Team: Forked').waitFor();
  await send(page, 'Work, then branch.', call('team', { preset: 'forked', mission: 'Work.' }), say('It is done.'));
  await sees(page, 'It is done.');
  await turnEnds(page);
  const forked = page.waitForResponse(IS_OLD ? '**/session.fork' : '**/session/fork');
  await page.getByText('It is done.').hover();
  await button(page, /^Branch/)
    .last()
    .click();
  await forked;
  await sees(page, /\(1\)$/);

  const next = await send(page, 'Go on in the branch.');
  await next.reached(1);
  assert.match(next.first.system, /<forked\.lead>/);
  await button(page, 'Team: Forked').waitFor();
  await sees(await inspect(boardOf(page), 'worker', 'Completed'), 'Before the branch.');
});

scene(
  'a refusal is said in Chinese',
  async (page) => {
    const panel = await openSettings(page, '团队', ['设置', '智能体团队']);
    await upload(button(panel, '导入'), world.write('wrong.json', '{ "format": 1 }'));
    const said = await panel.getByRole('alert').innerText();
    assert.match(said, /^\s*\p{Script=Han}/u);
    assert.doesNotMatch(said, /--[a-z]|os error|struct /);
    await shoot(page, 'zh-refusal');
  },
  'zh-CN',
);

scene("a wide audit keeps its rows' names in view", async (page) => {
  storeTeam(
    world,
    'wide',
    Array.from({ length: 20 }, (_, at) => ({ name: `member-${at}` })),
    { name: 'Wide' },
  );
  const audit = await openSettings(page, 'Audit');
  await field(audit, 'Team').selectOption('Wide');
  const name = audit.getByRole('rowheader', { name: '/workspace' });
  await audit.getByRole('columnheader', { name: 'member-19' }).waitFor();
  const before = await name.boundingBox();
  await audit.getByRole('columnheader', { name: 'member-19' }).scrollIntoViewIfNeeded();
  assert.equal((await name.boundingBox())?.x, before?.x);
  await shoot(page, 'audit-wide');
});
