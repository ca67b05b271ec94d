import assert from 'node:assert/strict';
import { until } from '../rig/until.ts';
import { button, openSettings } from './browser.ts';
import { field, gone, scene, sees, shoot, world } from './stage.ts';
import { newConversation, send } from './talk.ts';

scene('a team is picked by keyboard, offers its quick prompts, and "No team" undoes it', async (page) => {
  const captain = { name: 'lead', prompt: 'CAPTAIN-OF-PICKED' };
  const metadata = { quickPrompts: ['Check the release notes.'] };
  world.write('home/teams/picked.yaml', { name: 'Picked by keys', metadata, captain, members: [{ name: 'a' }] });
  await newConversation(page);
  const menu = page.getByRole('dialog', { name: 'Choose a team' });
  const options = () => menu.getByRole('listbox').getByRole('option').allInnerTexts();

  await button(page, 'Team: No team').press('Enter');
  await sees(menu, 'Standard Development');
  await shoot(page, 'picker');
  await page.keyboard.insertText('by keys');
  await sees(menu, /^1 of \d+$/);
  assert.deepEqual(
    (await options()).map((text) => text.split('\n')[0]),
    ['No team', 'Picked by keys'],
  );
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await gone(menu);

  await page.reload();
  await button(page, 'Team: Picked by keys').waitFor();
  await button(page, 'Check the release notes.').click();
  await shoot(page, 'quick-prompts');
  const asCaptain = world.model.on((request) => request.user.includes('Check the release notes.'));
  await button(page, 'Send message').click();
  await until('the first request', () => asCaptain.requests.length);
  assert.match(asCaptain.first.system, /CAPTAIN-OF-PICKED/);

  await button(page, 'Team: Picked by keys').click();
  await menu.getByRole('radio', { name: 'Built-in' }).check();
  await gone(menu.getByText('Picked by keys'));
  await menu.getByRole('option', { name: 'No team' }).click();
  await button(page, 'Team: No team').waitFor();
  const asUsual = await send(page, 'And now alone.');
  await until('the second request', () => asUsual.requests.length);
  assert.doesNotMatch(asUsual.first.system, /CAPTAIN-OF-PICKED/);

  await send(page, '/team use picked');
  await button(page, 'Team: Picked by keys').waitFor();
});

scene("the audit opens on the conversation's own captain and members, who have more than a run's", async (page) => {
  const roles = { captain: { name: 'skipper', tools: ['read'] }, members: [{ name: 'hand', tools: ['read'] }] };
  world.write('home/teams/audited.yaml', { name: 'Audited crew', ...roles });
  await newConversation(page);
  await send(page, '/team use audited');
  await button(page, 'Team: Audited crew').waitFor();
  await send(page, 'Good morning, skipper.');

  const audit = await openSettings(page, 'Audit');

  const row = (name: string) => audit.getByRole('row', { name, exact: true });
  await row('send_message Granted, not confined Granted, not confined').waitFor();
  await row('read No access Granted, not confined').waitFor();
  await shoot(page, 'audit-conversation');
  await field(audit, 'Team').selectOption('Audited crew');
  await row('read Granted Granted').waitFor();
  await sees(audit, /This is a run of the team/);
});
