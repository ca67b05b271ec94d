// The board and the report show all of a run.

import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { call, say } from '../rig/model.ts';
import { storeTeam } from '../rig/teams.ts';
import { until } from '../rig/until.ts';
import { button } from './browser.ts';
import { boardOf, ends, inspect, runByCommand, runOf, turnEnds } from './runs.ts';
import { confirm, MARKUP, scene, sees, shoot, unfold, web, world } from './stage.ts';
import { newConversation, send } from './talk.ts';

const { model } = world;
const HOSTILE = `${MARKUP} ![pixel](https://elsewhere.example/p.png) [link](javascript:alert(1))`;

scene(
  '/team run shows a board with rounds, approvals, checks, transcripts, a diff with Undo, and a report',
  async (page) => {
    storeTeam(
      world,
      'whole',
      [
        { name: 'writer', approval: true, check: 'test -s notes.md' },
        { name: 'critic', tools: ['read'], reviews: { role: 'writer' } },
      ],
      { name: 'Release notes' },
    );
    model.on(
      '<whole.writer>',
      call('write', { file_path: 'notes.md', content: 'Search is faster.\n' }),
      say('A first draft.'),
      say(`## Notes\n\n- Search is **faster**\n\n${'A long line. '.repeat(2000)}\n\n${HOSTILE}\n\nThe very end.`),
    );
    const verdict = (verdict: string, findings: string) => call('submit_verdict', { verdict, findings });
    model.on('<whole.critic>', verdict('revise', 'Say how much faster.'), verdict('pass', 'It reads well.'));
    const board = await runByCommand(page, 'whole', 'Write the notes.');
    await button(board, 'Approve').click();
    await ends(board, 'Completed');
    const id = await runOf('whole');
    await sees(board, id);

    const writer = await inspect(board, 'writer', 'Completed');
    await writer.getByRole('heading', { name: 'Notes' }).waitFor();
    for (const words of ['The very end.', MARKUP, /test -s notes\.md: passed/]) await sees(writer, words);
    await sees(await unfold(writer, 'Transcript'), 'A first draft.');
    const history = await unfold(board, 'History');
    for (const words of ['round 1', 'Say how much faster.', 'round 2', 'It reads well.', 'writer is approved'])
      await sees(history, words);
    assert.equal(await board.locator('img, b, [href^="javascript"]').count(), 0);
    await history.scrollIntoViewIfNeeded();
    await shoot(page, 'board-history');

    const [download] = await Promise.all([page.waitForEvent('download'), button(board, 'Download report').click()]);
    const report = await page.context().newPage();
    await report.setContent(readFileSync(await download.path(), 'utf8'));
    const said = (await report.locator('body').textContent()) ?? '';
    for (const words of [id, 'Say how much faster.', '+Search is faster.', 'A first draft.', 'The very end.', MARKUP]) {
      assert.ok(said.includes(words), words);
    }
    assert.equal(await report.locator('img, b, script, [href^="javascript"]').count(), 0);
    if (process.env.TEAMCELL_SHOTS)
      await report.screenshot({ path: `${process.env.TEAMCELL_SHOTS}/report.png`, fullPage: true });
    await report.close();

    await unfold(board, '1 file changed');
    await board.locator('summary', { hasText: /^notes\.md/ }).click();
    await sees(board, '+Search is faster.');
    await shoot(page, 'board-diff');
    const exists = () => existsSync(join(world.workspace, 'notes.md'));
    await button(board, 'Undo all').click();
    await confirm(page, 'Undo');
    await until('the file to go', () => !exists());
    await button(board, 'Apply all').click();
    await confirm(page, 'Apply');
    await until('the file to return', exists);
  },
);

scene('the board opens on the role that failed, and lists its instances', async (page) => {
  storeTeam(world, 'fanned', [
    { name: 'finder', output: { type: 'object' } },
    { name: 'fixer', forEach: 'finder.files' },
  ]);
  model.on('<fanned.finder>', call('submit_output', { files: ['easy.c', 'hard.c'] }));
  const fix = ({ user }: { user: string }) =>
    say(user.lastIndexOf('hard.c') > user.lastIndexOf('easy.c') ? 'NOT DONE: too hard' : 'Fixed.');
  model.on('<fanned.fixer>', fix, fix);
  await newConversation(page);
  await send(page, 'Fix them all.', call('team', { preset: 'fanned', mission: 'Fix.' }));
  await turnEnds(page);
  const instances = boardOf(page).getByRole('group', { name: 'Instances' });
  await sees(instances, '1 of 2 completed');
  await button(instances, /easy\.c/).click();
  await sees(boardOf(page), 'Fixed.');
  await shoot(page, 'board-instances');
});

test('a board that asks again does not read the journal again', async () => {
  const run = await runOf('whole');
  const roles = async () => (await web.page('run.board', { run })).value.board.view.roles;
  const [before, file] = [await roles(), join(world.home, 'runs', run, 'events.jsonl')];
  const journal = readFileSync(file);
  writeFileSync(file, Buffer.alloc(journal.length, 'x'), { flag: 'r+' });
  try {
    assert.deepEqual(await roles(), before);
  } finally {
    writeFileSync(file, journal, { flag: 'r+' });
  }
});
