import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { button, openSettings } from './browser.ts';
import { confirm, field, gone, openCard, save, saveAsNew, scene, sees, shoot, stored, unfold, world } from './stage.ts';

scene("edits are staged until one Save, which keeps the file's comments and follows a rename", async (page) => {
  const file = '# Keep me.\nname: Staged\nmembers:\n  - name: one\n  - name: two\n    needs: [one]\n  - name: spare\n';
  world.write('home/teams/staged.yaml', file);
  const panel = await openSettings(page, 'Teams');
  await openCard(panel, 'Staged');

  await field(panel, 'Name').fill('first');
  await field(panel, 'Violet').check();
  await field(panel, 'System prompt').fill('Go first.');
  const role = panel.getByRole('region', { name: 'first' });
  await field(role, 'Model').selectOption('DeepSeek-V4-Pro · DeepSeek');
  await field(role, 'Reasoning effort').selectOption('Max');
  const fallbacks = await unfold(role, 'Fallback models');
  await button(fallbacks, 'Add fallback').click();
  await field(fallbacks, 'Fallback 1').selectOption('other/large');
  const tools = await unfold(role, 'Tools');
  await field(tools, 'Only chosen tools').check();
  await field(tools, 'read').check();
  await tools.getByRole('checkbox', { name: 'MCP · tracker' }).check();
  await field(tools, 'close_issue').uncheck();
  await shoot(page, 'editor-tools');

  await button(panel, 'two').click();
  await field(panel, 'bash').uncheck();
  await button(panel, 'spare').click();
  await button(panel, 'Remove spare').click();
  const display = await unfold(panel, 'Display');
  await field(display, 'Tags').pressSequentially('a b\n\nc');
  assert.equal(stored('teams/staged.yaml'), file);

  await save(panel);
  const { team } = await world.cli('team', 'show', 'staged');
  assert.deepEqual(team.metadata, { tags: ['a b', 'c'] });
  assert.deepEqual(team.members, [
    {
      name: 'first',
      color: '#8d6bff',
      prompt: 'Go first.',
      model: 'deepseek-official/deepseek-v4-pro$max',
      fallback: ['other/large'],
      tools: ['read', 'mcp__tracker__find_issue'],
    },
    { name: 'two', needs: ['first'], deny: ['bash'] },
  ]);
  assert.match(stored('teams/staged.yaml'), /^# Keep me\./);
});

scene("the component's faults show while editing, and stop a save until they are mended", async (page) => {
  world.write('home/teams/loop.yaml', { name: 'Loop', members: [{ name: 'hen' }, { name: 'egg', needs: ['hen'] }] });
  const panel = await openSettings(page, 'Teams');
  await openCard(panel, 'Loop');
  const arrows = panel.getByRole('group', { name: 'Roles and what they wait for' }).locator('svg > path');
  const flow = await unfold(panel, 'Dependencies');
  assert.equal(await arrows.count(), 1);

  await flow.getByRole('checkbox', { name: 'egg' }).check();
  await sees(panel.getByRole('status'), 'hen → egg → hen');
  assert.equal(await arrows.count(), 2);
  await shoot(page, 'editor-fault');
  await button(panel, 'Save').click();
  await sees(panel.getByRole('alert'), 'hen → egg → hen');

  await button(panel, 'egg').click();
  await flow.getByRole('checkbox', { name: 'hen' }).uncheck();
  await save(panel);
  assert.deepEqual((await world.cli('team', 'show', 'loop')).team.members, [
    { name: 'hen', needs: ['egg'] },
    { name: 'egg' },
  ]);
});

scene('a draft outlives Settings, and a stale save keeps it and says what changed', async (page) => {
  const write = (prompt: string) =>
    world.write('home/teams/stale.yaml', { name: 'Stale', members: [{ name: 'a', prompt }] });
  write('Before.');
  const panel = await openSettings(page, 'Teams');
  await openCard(panel, 'Stale');
  await field(panel, 'Purpose').fill('My draft.');
  await page.keyboard.press('Escape');
  await gone(panel);
  await openSettings(page, 'Teams');
  assert.equal(await field(panel, 'Purpose').inputValue(), 'My draft.');

  write('By hand.');
  await button(panel, 'Save').click();
  await sees(panel, 'members › a › prompt is now "By hand."');
  await shoot(page, 'editor-stale');
  assert.equal(await field(panel, 'Purpose').inputValue(), 'My draft.');
  assert.doesNotMatch(stored('teams/stale.yaml'), /My draft/);
  await button(panel, 'Save mine over it').click();
  await sees(panel, /^Saved$/);
  assert.match(stored('teams/stale.yaml'), /My draft/);

  await field(panel, 'Purpose').fill('Never saved.');
  await button(panel, 'Back').click();
  await confirm(page, 'Discard');
  await openCard(panel, 'Stale');
  assert.equal(await field(panel, 'Purpose').inputValue(), 'My draft.');
});

scene('a draft whose file is broken meanwhile is saved as a new team, beside that file', async (page) => {
  world.write('home/teams/brittle.yaml', { name: 'Brittle', members: [{ name: 'a' }, { name: 'b', needs: ['a'] }] });
  const panel = await openSettings(page, 'Teams');
  await openCard(panel, 'Brittle');
  await field(panel, 'Name').fill('first');
  world.write('home/teams/brittle.yaml', 'membrs: []');

  await saveAsNew(panel, /brittle\.yaml:1/);

  const { team } = await world.cli('team', 'show', 'brittle-2');
  assert.deepEqual(team.members, [{ name: 'first' }, { name: 'b', needs: ['first'] }]);
  assert.equal(stored('teams/brittle.yaml'), 'membrs: []');
  rmSync(`${world.home}/teams/brittle.yaml`);
});
