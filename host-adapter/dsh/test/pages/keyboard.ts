// The main jobs, with no mouse.

import assert from 'node:assert/strict';
import type { Locator } from 'playwright-core';
import { call, fail, say } from '../rig/model.ts';
import { storeSkill } from '../rig/teams.ts';
import { button } from './browser.ts';
import { boardOf, ends, turnEnds } from './runs.ts';
import { card, dialog, field, gone, scene, sees, world } from './stage.ts';
import { newConversation, send } from './talk.ts';

const { model } = world;

/** Presses Tab until `target` has the focus, and then each of `keys`, or types it. */
async function reach(target: Locator, ...keys: string[]): Promise<void> {
  const { keyboard } = target.page();
  const way = () =>
    target.evaluate((element) => {
      const focused = document.activeElement ?? document.body;
      const isBefore = focused.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING;
      return element === focused ? '' : isBefore ? 'Shift+Tab' : 'Tab';
    });
  for (let presses = 0, key = await way(); key; key = await way()) {
    assert.ok(++presses < 200, `Tab does not reach ${target}`);
    await keyboard.press(key);
  }
  for (const key of keys) await (/^(Enter|Space|Arrow\w+)$/.test(key) ? keyboard.press(key) : keyboard.type(key));
}

scene('by keyboard, a team is made, run with its model, effort and fallback on the wire, and deleted', async (page) => {
  await storeSkill(world, 'typed');
  await newConversation(page);
  await reach(button(page, 'Settings'), 'Enter');
  await reach(button(page, 'Agent teams'), 'Enter');
  const tab = page.getByRole('tab', { name: 'Teams' });
  while ((await tab.getAttribute('aria-selected')) !== 'true')
    await reach(page.getByRole('tab', { selected: true }), 'ArrowRight');
  const panel = page.getByRole('tabpanel', { name: 'Teams' });
  const fold = (title: string) => panel.locator('summary', { hasText: new RegExp(`^${title}`) }).first();
  await reach(button(panel, 'New team'), 'Enter');
  await reach(field(panel, 'Team name'), 'Keys');
  await reach(button(panel, 'Add member'), 'Enter');
  const role = panel
    .getByRole('region')
    .filter({ has: page.getByLabel('System prompt') })
    .last();
  await reach(field(role, 'System prompt'), '<typist>');
  await reach(field(role, 'Model'), 'DeepSeek-V4-Pro');
  await reach(field(role, 'Reasoning effort'), 'Max');
  await reach(fold('Fallback models'), 'Enter');
  await reach(button(role, 'Add fallback'), 'Enter');
  await reach(field(role, 'Fallback 1'), 'large');
  await reach(fold('Skills'), 'Enter');
  await reach(role.getByRole('checkbox', { name: 'typed' }), 'Space');
  await reach(fold('Dependencies'), 'Enter');
  await reach(field(role, 'Wait for a person’s approval'), 'Space');
  await reach(field(role, 'Fixed task'), 'Type.');
  await reach(button(panel, 'Save'), 'Enter');
  await sees(panel, /^Saved$/);
  await reach(button(panel, 'Back'), 'Enter');
  await page.keyboard.press('Escape');

  const typist = model.on('<typist>', fail(402, 'insufficient_quota'), say('Typed.'));
  await send(page, 'Use the keys.', call('team', { preset: 'keys', mission: 'Type.' }));
  const board = boardOf(page);

  await reach(button(board, 'Approve'), 'Enter');
  await ends(board, 'Completed');
  await turnEnds(page);
  assert.deepEqual(
    typist.requests.map(({ route }) => route),
    ['deepseek-official/deepseek-v4-pro', 'other/large'],
  );
  assert.equal(typist.first.body.reasoning_effort, 'max');
  assert.match(typist.first.system, /ABOUT-typed/);
  await reach(board.locator('summary', { hasText: 'History' }), 'Enter');
  await sees(board.getByRole('listitem'), /^approved$/i);

  await reach(button(page, 'Settings'), 'Enter');
  await reach(button(page, 'Agent teams'), 'Enter');
  await reach(panel.getByRole('searchbox'), 'Keys');
  await gone(card(panel, 'Engineering'));
  await reach(button(panel, 'Delete Keys'), 'Enter');
  await reach(button(dialog(page), 'Delete'), 'Enter');
  await gone(card(panel, 'Keys'));
});
