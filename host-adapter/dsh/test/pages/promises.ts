// What a dialog promises is what happens, and a save loses nothing.

import assert from 'node:assert/strict';
import { lstatSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { button, openSettings } from './browser.ts';
import { holdReply } from './replies.ts';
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
  stored,
  unfold,
  upload,
  world,
} from './stage.ts';

const teamOf = async (id: string) => (await world.cli('team', 'show', id)).team;
const skillText = (name: string) => `---\nname: ${name}\ndescription: About ${name}.\n---\nThe text.\n`;

scene(
  'a restored role keeps its limits through a new name, place and prompt, and the dialog lists all else',
  async (page) => {
    const panel = await openSettings(page, 'Teams');
    await openCard(panel, 'Engineering');
    await button(panel, 'implementer').click();
    await field(panel, 'Name').fill('coder');
    await field(panel, 'System prompt').fill('Nothing like before.');
    await field(panel.getByRole('region', { name: 'coder' }), 'Model').selectOption('other/small');
    await field(await unfold(panel, 'Tools'), 'bash').uncheck();
    await button(panel, 'Move coder up').click();
    await field(await unfold(panel, 'Display'), 'Notes').fill('My notes.');
    await save(panel);
    await button(panel, 'Back').click();

    await button(panel, 'Restore Engineering').click();
    for (const change of [/notes becomes/, /name becomes "implementer"/, /prompt becomes/, /put in the order/]) {
      await sees(dialog(page).getByRole('listitem'), change);
    }
    assert.doesNotMatch(await dialog(page).getByRole('list').innerText(), /deny|model/);
    await shoot(page, 'restore');
    await confirm(page, 'Restore');
    const { name, deny, model } = (await teamOf('engineering')).members[1];
    assert.deepEqual([name, deny, model], ['implementer', ['bash'], 'other/small']);
  },
);

scene('Replace keeps what the file lacks, Keep both shows the incoming captain, and GBK is refused', async (page) => {
  const metadata = { notes: 'n'.repeat(3000), quickPrompts: ['Go.'] };
  const members = [
    { name: 'a', prompt: 'Old a.' },
    { name: 'b', prompt: 'Old b.', needs: ['a'], reviews: { role: 'a' } },
  ];
  world.write('home/teams/rich.yaml', {
    name: 'Rich',
    metadata,
    captain: { name: 'lead', prompt: 'Stored.' },
    members,
  });
  const before = await teamOf('rich');
  const role = (name: string, systemPrompt: string) => ({ name, description: '', systemPrompt, color: '' });
  const team = {
    name: 'Rich',
    description: '',
    captain: role('lead', 'Incoming.'),
    members: [role('a', 'New a.'), role('b', 'New b.')],
  };
  const share = JSON.stringify({ format: 'dsh-agent-team-preset', version: 2, team });
  const panel = await openSettings(page, 'Teams');

  const gbk = join(world.root, 'gbk.json');
  writeFileSync(gbk, Buffer.from(share.replace('Incoming.', '\xcd\xc5\xb6\xd3'), 'latin1'));
  await upload(button(panel, 'Import'), gbk);
  await sees(panel.getByRole('alert'), /UTF-8/);

  await upload(button(panel, 'Import'), world.write('rich.json', share));
  await sees(dialog(page), /prompt becomes "New b\."/);
  const captain = dialog(page).locator('.tc-import-role').first();
  await captain.getByRole('radio', { name: 'Keep both' }).check();
  await sees(captain, 'lead 2');
  await captain.locator('summary').click();
  await sees(captain, 'Incoming.');
  await confirm(page, 'Import');
  const after = await teamOf('rich');
  assert.deepEqual([after.metadata, after.captain], [metadata, before.captain]);
  assert.deepEqual(after.members[1], { ...before.members[1], prompt: 'New b.' });
});

scene('a new order on disk is named, and comments follow a member that is renamed and moved', async (page) => {
  const [a, b] = ['  # About a.\n  - name: a\n', '  # About b.\n  - name: b\n'];
  world.write('home/teams/order.yaml', `name: Order\nmembers:\n${a}${b}`);
  const panel = await openSettings(page, 'Teams');
  await panel.getByRole('searchbox').fill('Order');
  await openCard(panel, 'Order');
  await field(panel, 'Purpose').fill('Mine.');
  world.write('home/teams/order.yaml', `name: Order\nmembers:\n${b}${a}`);
  await button(panel, 'Save').click();
  await sees(panel, 'members are now in the order b, a');
  await button(panel, 'Drop my draft and load it').click();
  await gone(panel.getByText('are now in the order'));

  await button(panel, 'a').click();
  await field(panel, 'Name').fill('first');
  await button(panel, 'Move first up').click();
  await save(panel);
  assert.equal(stored('teams/order.yaml').split('members:\n')[1], a.replace(': a', ': first') + b);
});

scene(
  'a roster entry is saved to its own file, however late another loads, through a link and beside a twin',
  async (page) => {
    const slow = readFileSync(world.write('home/subagents/slow.yaml', { description: 'Slow.' }), 'utf8');
    const target = world.write('home/subagents/kept/linked.yaml', 'description: Linked.\n');
    symlinkSync('kept/linked.yaml', join(world.home, 'subagents/twin.yaml'));
    world.write('home/subagents/twin.yml', 'description: The other.\n');
    const panel = await openSettings(page, 'Roster');
    const release = await holdReply(page, 'roster.load', 'slow');
    await openCard(panel, 'slow');
    await button(panel, 'Back').click();
    await openCard(panel, 'twin');
    await field(panel, 'Description').waitFor();
    await release();
    await field(panel, 'Description').fill('Mended.');
    await save(panel);

    assert.deepEqual([stored('subagents/slow.yaml'), readFileSync(target, 'utf8')], [slow, 'description: Mended.\n']);
    assert.ok(lstatSync(join(world.home, 'subagents/twin.yaml')).isSymbolicLink());
    assert.match(stored('subagents/twin.yml'), /The other/);
  },
);

scene('a skill import renames, repairs, names what it skips, and stays open when nothing came', async (page) => {
  world.write('odd/clash/SKILL.md', skillText('research'));
  world.write('odd/plain/SKILL.md', skillText('plain'));
  world.write('odd/plain/notes.txt', 'A note.');
  world.write('odd/colon/SKILL.md', skillText('colon'));
  world.write('odd/colon/a:b.txt', 'A colon.');
  world.write('odd/fleeting/SKILL.md', skillText('fleeting'));
  symlinkSync('plain', join(world.root, 'odd/shortcut'));
  const panel = await openSettings(page, 'Skills');
  const scan = async (path: string) => {
    await button(panel, 'Scan a path').click();
    await field(dialog(page), 'Folder or ZIP on the machine that runs Harness').fill(join(world.root, path));
    await page.keyboard.press('Enter');
  };
  await scan('odd');
  for (const left of [/shortcut: .*link/, /a:b\.txt: .*rename/]) await sees(dialog(page), left);
  await field(dialog(page), 'Import under another name').fill('my-research');
  await button(dialog(page), 'Import 3 skills').waitFor();
  await shoot(page, 'skill-rename');
  rmSync(join(world.root, 'odd/fleeting'), { recursive: true });
  await button(dialog(page), 'Import 3 skills').click();
  await sees(dialog(page), 'Nothing was imported');
  await confirm(page, 'Import 2 skills');
  await card(panel, 'my-research').waitFor();

  const file = `skills/versions/${(await world.cli('skill', 'show', 'plain')).digest}/notes.txt`;
  rmSync(join(world.home, file));
  await scan('odd/plain');
  await confirm(page, 'Import 1 skill');
  assert.equal(stored(file), 'A note.');
});

scene("a skill's draft stays its own when another skill loads late", async (page) => {
  const panel = await openSettings(page, 'Skills');
  const release = await holdReply(page, 'skill.show', 'plain');
  await openCard(panel, 'plain');
  await button(panel, 'Back').click();
  await openCard(panel, 'my-research');
  const editor = panel.getByRole('textbox', { name: 'SKILL.md' });
  await editor.fill(`${skillText('my-research')}Mine.`);
  await release();
  await save(panel);
  const textOf = async (name: string) =>
    stored(`skills/versions/${(await world.cli('skill', 'show', name)).digest}/SKILL.md`);
  assert.deepEqual(
    [await textOf('my-research'), await textOf('plain')],
    [`${skillText('my-research')}Mine.`, skillText('plain')],
  );
});
