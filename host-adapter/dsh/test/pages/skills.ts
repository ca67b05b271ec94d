import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { chmodSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { button, openSettings, openTab } from './browser.ts';
import {
  card,
  confirm,
  dialog,
  field,
  gone,
  MARKUP,
  openCard,
  save,
  saveAsNew,
  scene,
  sees,
  shoot,
  unfold,
  upload,
  web,
  world,
} from './stage.ts';

const skillText = (name: string, more = '') =>
  `---\nname: ${name}\ndescription: About ${name}.\n${more}---\nThe text.\n`;
const writeSkill = (folder: string, name: string, more = '') =>
  world.write(`${folder}/${name}/SKILL.md`, skillText(name, more));
const shown = (name: string) => world.cli('skill', 'show', name);

scene('skills come from a folder, a ZIP and a path, each after a scan', async (page) => {
  writeSkill('tree', 'from-folder');
  world.write('tree/from-folder/references/notes.md', MARKUP);
  world.write('tree/no-header/SKILL.md', 'Nothing.');
  writeSkill('zip', 'from-zip');
  chmodSync(world.write('zip/from-zip/run.sh', 'echo hi'), 0o755);
  execFileSync('python3', ['-m', 'zipfile', '-c', '../one.zip', 'from-zip'], { cwd: join(world.root, 'zip') });
  const panel = await openSettings(page, 'Skills');

  await upload(button(panel, 'Import folder'), join(world.root, 'tree'));
  await sees(card(dialog(page), 'from-folder'), 'New');
  await sees(dialog(page).getByRole('listitem', { name: 'no-header' }), 'Not usable');
  await shoot(page, 'skill-scan');
  await assert.rejects(shown('from-folder'), /no skill/);
  await confirm(page, 'Import 1 skill');
  await sees(card(panel, 'from-folder'), 'Custom');

  await upload(button(panel, 'Import ZIP'), world.write('junk.zip', 'no archive'));
  await sees(panel.getByRole('alert'), /ZIP/);
  await upload(button(panel, 'Import ZIP'), join(world.root, 'one.zip'));
  await confirm(page, 'Import 1 skill');
  const isExecutable = async (name: string) => {
    const script = join(world.home, 'skills/versions', (await shown(name)).digest, 'run.sh');
    return (statSync(script).mode & 0o100) !== 0;
  };
  assert.ok(await isExecutable('from-zip'));

  chmodSync(world.write('tree/from-folder/run.sh', 'echo hi'), 0o755);
  await button(panel, 'Scan a path').click();
  await page.keyboard.insertText(join(world.root, 'tree/from-folder'));
  await page.keyboard.press('Enter');
  await sees(dialog(page), 'Name taken');
  await dialog(page).getByRole('checkbox').click();
  await confirm(page, 'Import 1 skill');
  assert.ok(await isExecutable('from-folder'));
  await shoot(page, 'skills');

  await openCard(panel, 'from-folder');
  await button(panel, 'notes.md').click();
  assert.equal(await field(panel, 'references/notes.md').inputValue(), MARKUP);
  await button(panel, 'New file').click();
  await page.keyboard.insertText('references/more.md');
  await confirm(page, 'Add');
  await field(panel, 'references/more.md').fill('More.');
  await save(panel);
  await shoot(page, 'skill-files');

  await button(panel, 'New file').click();
  await page.keyboard.insertText('./references/more.md');
  await button(dialog(page), 'Add').click();
  await sees(dialog(page), 'already has the file');
  await field(dialog(page), 'Path inside the skill').fill('./last.md');
  await confirm(page, 'Add');
  await field(panel, 'last.md').fill('Kept.');
  const seen = (await shown('from-folder')).digest;
  await web.page('skill.write', { name: 'from-folder', seen, path: 'last.md' });
  await saveAsNew(panel, /last\.md/);

  await button(panel, 'notes.md').click();
  await button(panel, 'Delete references/notes.md').click();
  await confirm(page, 'Delete');
  const sizes = Object.fromEntries(
    (await shown('from-folder')).files.map((file: { path: string; size: number }) => [file.path, file.size]),
  );
  assert.deepEqual([sizes['references/more.md'], sizes['last.md'], sizes['references/notes.md']], [5, 5, undefined]);
});

scene(
  'a built-in skill is read-only until it is copied, and the copy survives a stale save and is restored',
  async (page) => {
    const { digest } = await shown('grilling');
    const panel = await openSettings(page, 'Skills');
    await openCard(panel, 'grilling');
    const editor = panel.getByRole('textbox', { name: 'SKILL.md' });
    assert.equal(await editor.isEditable(), false);
    await shoot(page, 'skill-builtin');

    await button(panel, 'Make a local copy').click();
    await sees(panel, /^Local copy$/);
    await editor.fill('No frontmatter.');
    await button(panel, 'Save').click();
    await sees(panel.getByRole('alert'), /SKILL\.md/);
    await editor.fill(skillText('grilling'));
    await save(panel);
    assert.equal((await shown('grilling')).description, 'About grilling.');

    await editor.fill(`${skillText('grilling')}Mine.`);
    const elsewhere = { name: 'grilling', seen: (await shown('grilling')).digest, path: 'SKILL.md' };
    await web.page('skill.write', { ...elsewhere, text: `${skillText('grilling')}Theirs.` });
    await button(panel, 'Save').click();
    await sees(panel.getByRole('listitem'), /text is now .*Theirs/);
    assert.match(await editor.inputValue(), /Mine/);

    await button(panel, 'Restore built-in').click();
    await confirm(page, 'Restore built-in');
    assert.equal((await shown('grilling')).digest, digest);
  },
);

scene('dependencies show their status, and a deletion lists every blocker until none is left', async (page) => {
  writeSkill('deps', 'base-skill', 'executables: [sh]\n');
  writeSkill('deps', 'top-skill', 'executables: [no-such-program]\notherSkills: [base-skill]\nmcpServers: [tracker]\n');
  await world.cli('skill', 'import', join(world.root, 'deps'));
  world.write('home/teams/holder.yaml', { name: 'Holder', members: [{ name: 'keeper', skills: ['base-skill'] }] });
  const panel = await openSettings(page, 'Teams');
  await openCard(panel, 'Holder');
  const grid = await unfold(panel, 'Skills');
  assert.ok(await grid.getByRole('checkbox', { name: 'top-skill' }).isDisabled());
  assert.ok(await grid.getByRole('checkbox', { name: 'base-skill' }).isEnabled());
  await grid.getByText('Only this role').scrollIntoViewIfNeeded();
  await shoot(page, 'editor-skills');
  await button(panel, 'Back').click();

  const library = await openTab(page, 'Skills');
  await openCard(library, 'top-skill');
  for (const status of [
    'no-such-program: not on the PATH',
    'Skill base-skill: installed',
    'MCP tracker: not checked',
  ]) {
    await sees(library, status);
  }
  await button(library, 'Back').click();

  await button(library, 'Delete base-skill').click();
  await sees(dialog(page).getByRole('listitem'), /keeper/);
  await sees(dialog(page).getByRole('listitem'), /top-skill/);
  assert.ok(await button(dialog(page), 'Delete').isDisabled());
  await shoot(page, 'skill-delete');
  await confirm(page, 'Cancel');

  await openCard(library, 'base-skill');
  await button(library, 'Unassign from Holder › keeper').click();
  await gone(library.getByText('Holder › keeper'));
  await button(library, 'Back').click();
  for (const name of ['top-skill', 'base-skill']) {
    await button(library, `Delete ${name}`).click();
    await confirm(page, 'Delete');
    await gone(card(library, name));
  }
});
