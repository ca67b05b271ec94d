import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { button, openSettings } from './browser.ts';
import {
  card,
  confirm,
  field,
  gone,
  MARKUP,
  openCard,
  save,
  saveAsNew,
  scene,
  sees,
  shoot,
  stored,
  unfold,
  world,
} from './stage.ts';

scene('roster entries are added, edited and deleted, and a broken file says what is wrong', async (page) => {
  const panel = await openSettings(page, 'Roster');
  await sees(panel, 'The roster is empty');
  await shoot(page, 'roster-empty');

  await button(panel, 'New entry').click();
  await field(panel, 'Id').fill('Not An Id');
  await field(panel, 'Description').fill('Reads a change and reports what is wrong with it.');
  await button(panel, 'Save').click();
  await sees(panel.getByRole('alert'), 'Not An Id');
  await field(panel, 'Id').fill('reviewer');
  await field(panel, 'Provider').fill('other');
  await field(panel, 'Model').fill('small');
  await field(panel, 'Continuable').check();
  await field(await unfold(panel, 'Tools'), 'write').uncheck();
  await save(panel);
  await shoot(page, 'roster-entry');
  const [{ id, provider, model, backgroundMode, toolFilter }] = (await world.cli('roster', 'list')).subagents;
  assert.deepEqual(
    [id, provider, model, backgroundMode, toolFilter],
    ['reviewer', 'other', 'small', 'continuable', { deny: ['write'] }],
  );

  world.write('home/subagents/reviewer.yaml', { description: MARKUP });
  await field(panel, 'Model').fill('large');
  await button(panel, 'Save').click();
  await sees(panel, 'provider was removed');
  await button(panel, 'Drop my draft and load it').click();
  await gone(panel.getByText('provider was removed'));
  await field(panel, 'Agents can delegate to it').uncheck();
  rmSync(`${world.home}/subagents/reviewer.yaml`);
  await saveAsNew(panel, /reviewer/);

  world.write('home/subagents/torn.yaml', 'description: Torn\nmodle: x\n');
  world.write('home/subagents/no id.yaml', { description: 'Misnamed.' });
  await button(panel, 'Back').click();
  await sees(panel.getByRole('status'), /no id\.yaml/);
  assert.equal(await card(panel, 'no id').count(), 0);
  await sees(card(panel, 'reviewer'), 'Disabled');
  await sees(card(panel, 'reviewer'), MARKUP);
  await sees(card(panel, 'torn'), /torn\.yaml:2.*model/);
  await shoot(page, 'roster');
  await openCard(panel, 'torn');
  assert.equal(await field(panel, 'Entry file').inputValue(), 'description: Torn\nmodle: x\n');
  await field(panel, 'Entry file').fill('description: Whole again.\n');
  await save(panel);
  assert.match(stored('subagents/torn.yaml'), /Whole again/);
  await button(panel, 'Back').click();

  await button(panel, 'Delete torn').click();
  await confirm(page, 'Delete');
  await gone(card(panel, 'torn'));
  assert.throws(() => stored('subagents/torn.yaml'));
});
