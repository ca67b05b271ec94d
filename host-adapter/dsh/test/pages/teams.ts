import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { test } from 'node:test';
import { button, openSettings } from './browser.ts';
import {
  card,
  confirm,
  dialog,
  field,
  gone,
  lists,
  MARKUP,
  openCard,
  save,
  saveAsNew,
  scene,
  sees,
  shoot,
  stored,
  upload,
  web,
  world,
} from './stage.ts';

const role = (name: string, systemPrompt: string) => ({ name, description: '', systemPrompt, color: '' });
const share = (name: string, members: object[]) => ({
  format: 'dsh-agent-team-preset',
  version: 2,
  team: { name, description: 'From a friend.', captain: role('lead', 'Lead them.'), members },
});

scene('teams are searched, counted, and filtered by source and by categories that the user keeps', async (page) => {
  world.write('home/teams/zebra-a.yaml', { name: 'Zebra alpha', description: MARKUP, members: [{ name: 'a' }] });
  world.write('home/teams/zebra-b.yaml', {
    name: '斑马代码审计',
    metadata: { tags: ['zebra'] },
    members: [{ name: 'a' }],
  });
  const panel = await openSettings(page, 'Teams');
  await card(panel, 'Standard Development').waitFor();
  await shoot(page, 'teams');

  await panel.getByRole('searchbox').fill('斑马');
  await lists(panel, ['斑马代码审计']);
  await panel.getByRole('searchbox').fill('ZEBRA');
  await sees(panel, /^2 of \d+$/);
  await sees(card(panel, 'Zebra alpha'), MARKUP);
  await panel.getByRole('radio', { name: 'Built-in' }).check();
  await sees(panel, 'No team matches');

  await button(panel, 'Categories').click();
  for (const name of ['First', 'Second', 'first']) {
    await field(panel, 'New category').fill(name);
    await page.keyboard.press('Enter');
    if (name !== 'first') await card(panel, name).waitFor();
  }
  await sees(panel.getByRole('alert'), /is taken/);
  await field(panel, 'Name of Second').fill('Stripes');
  await page.keyboard.press('Enter');
  await button(panel, 'Move Stripes up').click();
  await lists(panel, ['Stripes', 'First']);
  await shoot(page, 'categories');
  await button(panel, 'Delete First').click();
  await confirm(page, 'Delete');
  await lists(panel, ['Stripes']);
  await button(panel, 'Back').click();
  assert.equal(await panel.getByRole('searchbox').inputValue(), 'ZEBRA');
  await panel.getByRole('radio', { name: 'All' }).check();

  await openCard(panel, 'Zebra alpha');
  await field(panel, 'Category').selectOption('Stripes');
  await save(panel);
  await button(panel, 'Back').click();
  await field(panel, 'Category').selectOption('Stripes (1)');
  await lists(panel, ['Zebra alpha']);
});

test('listings that name one snapshot share a reading of the files, and another name reads them afresh', async () => {
  const matched = async (snapshot: string) =>
    (await web.page('team.list', { search: 'latecomer', snapshot })).value.matched;
  assert.equal(await matched('one'), 0);
  world.write('home/teams/latecomer.yaml', { name: 'Latecomer', members: [{ name: 'a' }] });
  assert.deepEqual([await matched('one'), await matched('two')], [0, 1]);
});

scene('a built-in team is duplicated, edited, restored, deleted and brought back', async (page) => {
  const name = 'Standard Development';
  const purpose = async () => (await world.cli('team', 'show', 'builtin-standard')).team.description;
  const shipped = await purpose();
  const panel = await openSettings(page, 'Teams');

  await button(panel, `Duplicate ${name}`).click();
  await panel.getByRole('heading', { name: `${name} 2` }).waitFor();
  await button(panel, 'Back').click();
  await button(panel, `Delete ${name} 2`).click();
  await confirm(page, 'Delete');
  await gone(card(panel, `${name} 2`));

  await openCard(panel, name);
  await button(panel, 'executor').click();
  await shoot(page, 'editor');
  await field(panel, 'Purpose').fill('Mine now.');
  await save(panel);
  assert.equal(await purpose(), 'Mine now.');
  await button(panel, 'Back').click();
  await button(panel, `Restore ${name}`).click();
  await confirm(page, 'Restore');
  assert.equal(await purpose(), shipped);

  await button(panel, `Delete ${name}`).click();
  await confirm(page, 'Delete');
  await gone(card(panel, name));
  await panel.getByText('Deleted built-in teams').click();
  await button(panel, 'Restore builtin-standard').click();
  await card(panel, name).waitFor();
});

scene('an import is previewed, follows the choices made for collisions, and is exported again', async (page) => {
  const members = [
    { name: 'one', prompt: 'Old one.', model: 'other/small' },
    { name: 'two', prompt: 'Old two.' },
  ];
  const before = readFileSync(world.write('home/teams/shared.yaml', { name: 'Shared', members }), 'utf8');
  const file = world.write('shared.json', share('Shared', [role('one', 'New one.'), role('two', 'New two.')]));
  const panel = await openSettings(page, 'Teams');
  const keepBoth = (name: string) =>
    field(dialog(page), `What to do with ${name}`).getByRole('radio', { name: 'Keep both' }).check();

  await upload(button(panel, 'Import'), world.write('bad.json', { ...share('Bad', []), version: 9 }));
  await sees(dialog(page).getByRole('alert'), /version/);
  assert.ok(await button(dialog(page), 'Import').isDisabled());
  await confirm(page, 'Cancel');

  await upload(button(panel, 'Import'), file);
  await keepBoth('two');
  await dialog(page).getByText('two 2', { exact: true }).click();
  await sees(dialog(page), 'New two.');
  await shoot(page, 'import');
  assert.equal(stored('teams/shared.yaml'), before);
  await confirm(page, 'Import');
  const { team } = await world.cli('team', 'show', 'shared');
  assert.deepEqual(team.members, [
    { ...members[0], prompt: 'New one.' },
    members[1],
    { name: 'two 2', prompt: 'New two.' },
  ]);

  await button(panel, 'Back').click();
  await upload(button(panel, 'Import'), file);
  await keepBoth('Shared');
  await sees(dialog(page), 'Shared 2');
  await confirm(page, 'Import');
  await button(panel, 'Back').click();
  await card(panel, 'Shared 2').waitFor();

  const [download] = await Promise.all([page.waitForEvent('download'), button(panel, 'Export Shared').click()]);
  const exported = readFileSync(await download.path(), 'utf8');
  assert.equal(download.suggestedFilename(), 'Shared.json');
  assert.equal(JSON.parse(exported).team.members[0].systemPrompt, 'New one.');
  assert.doesNotMatch(exported, /other\/small/);
  await sees(dialog(page), 'The file leaves out');
});

scene('a broken team file is listed with its fault, and is mended as text', async (page) => {
  world.write('home/teams/torn.yaml', 'name: Torn\r\nmembrs:\r\n  - name: a\r\n');
  const panel = await openSettings(page, 'Teams');
  await sees(card(panel, 'torn'), /torn\.yaml:2/);
  await openCard(panel, 'torn');
  await field(panel, 'Team file').fill('name: Torn\nmembers: 3\n');
  await button(panel, 'Save').click();
  await sees(panel.getByRole('alert'), /torn\.yaml:2/);
  await shoot(page, 'team-file');
  await field(panel, 'Team file').fill('name: Torn\nmembers:\n  - name: a\n');
  await save(panel);
  assert.equal(stored('teams/torn.yaml'), 'name: Torn\r\nmembers:\r\n  - name: a\r\n');

  await field(panel, 'Team file').fill('# Mine.\nname: Torn\nmembers:\n  - name: b\n');
  rmSync(`${world.home}/teams/torn.yaml`);
  await saveAsNew(panel, /torn/);
  assert.match(stored('teams/torn.yaml'), /# Mine\..*name: b/s);
});

scene('an import whose name several teams have replaces none of them', async (page) => {
  const twins = ['a', 'b'].map((id) =>
    world.write(`home/teams/twin-${id}.yaml`, { name: 'Twin', members: [{ name: id }] }),
  );
  const before = twins.map((file) => readFileSync(file, 'utf8'));
  const panel = await openSettings(page, 'Teams');

  await upload(button(panel, 'Import'), world.write('twin.json', share('Twin', [role('c', 'Third.')])));
  await sees(dialog(page), 'Several of your teams have this name');
  await confirm(page, 'Import');

  await button(panel, 'Back').click();
  await card(panel, 'Twin 2').waitFor();
  assert.deepEqual(
    twins.map((file) => readFileSync(file, 'utf8')),
    before,
  );
});
