import assert from 'node:assert/strict';

import { IS_OLD } from '../rig/harness.ts';
import { call, fail, hang, say } from '../rig/model.ts';
import { gate, storeTeam } from '../rig/teams.ts';
import { until } from '../rig/until.ts';
import { button } from './browser.ts';
import { ends, inspect, node, run, runOf, turnEnds } from './runs.ts';
import { confirm, dialog, field, MARKUP, restart, scene, sees, shoot, world } from './stage.ts';
import { send } from './talk.ts';

const { model } = world;

scene('the board follows a run live, with a failover, a switch of model and an approval', async (page) => {
  const members = [
    {
      name: 'scout',
      color: '#25b0c4',
      task: 'List what has changed since the last release.',
      model: 'deepseek-official/deepseek-v4-pro',
      fallback: ['other/small'],
      tools: [],
    },
    { name: 'writer', color: '#4c8dff', needs: ['scout'], tools: ['glob'], model: 'other/small' },
    {
      name: 'tester',
      color: '#2fbf71',
      needs: ['scout'],
      tools: [],
      model: 'other/small',
      task: 'Run the smoke tests.',
    },
    {
      name: 'publisher',
      color: '#e0a43c',
      needs: ['writer', 'tester'],
      tools: [],
      approval: true,
      model: 'other/small',
    },
  ];
  storeTeam(world, 'live', members, { name: 'Release review' });
  const [writing, testing] = [gate(), gate()];
  model.on('<live.scout>', fail(402, 'insufficient_quota', 'Insufficient Balance'), {
    text: 'Three changes since 2.3: a new export command, faster search and one fix for Windows paths.',
    tokens: 4200,
  });
  const writer = model.on(
    '<live.writer>',
    () => writing.opened.then(() => call('glob', { pattern: '*' })),
    say(MARKUP),
  );
  model.on('<live.tester>', () => testing.opened.then(() => say('Green.')));
  const publisher = model.on('<live.publisher>', say('Published.'));
  const board = await run(page, 'live', 'Get version 2.4 ready to ship.');

  await node(board, 'writer', 'Running').waitFor();
  await sees(node(board, 'publisher', 'Waiting'), /Waits for writer.*tester/);
  const scout = await inspect(board, 'scout', 'Completed');
  for (const fact of ['other/small', /^Fallback$/, /Insufficient Balance/, '4,200 in, 5 out', 'Three changes']) {
    await sees(scout, fact);
  }
  await board.getByRole('heading').first().scrollIntoViewIfNeeded();
  await shoot(page, 'board');

  const detail = await inspect(board, 'writer', 'Running');
  await button(detail, 'Switch model').click();
  await field(dialog(page), 'Model').selectOption('other/large');
  await shoot(page, 'board-switch');
  await confirm(page, 'Apply');
  await sees(detail, 'Next request: other/large');
  writing.open();
  testing.open();
  await sees(detail, MARKUP);
  await sees(detail, /^Override$/);
  assert.deepEqual(
    writer.requests.map((request) => request.route),
    ['other/small', 'other/large'],
  );

  await node(board, 'publisher', 'Needs approval').waitFor();
  await shoot(page, 'board-approval');
  assert.equal(publisher.requests.length, 0);
  await button(board, 'Approve').click();
  await ends(board, 'Completed');
  await sees(board, '4 of 4 roles');

  await page.reload();
  await sees(await inspect(board, 'publisher', 'Completed'), 'Published.');
});

scene('a role, and then the run, are cancelled from the board', async (page) => {
  storeTeam(world, 'slow', [{ name: 'left' }, { name: 'right' }, { name: 'last', needs: ['left'] }]);
  const [left, right] = [model.on('<slow.left>', hang), model.on('<slow.right>', hang)];
  const board = await run(page, 'slow', 'Take your time.');
  await until('both requests', () => left.requests.length && right.requests.length);

  await button(await inspect(board, 'left', 'Running'), 'Cancel role').click();
  await node(board, 'last', 'Blocked').waitFor();
  await until('the request to be dropped', () => left.first.abandoned);
  assert.equal(right.first.abandoned, false);
  await button(board, 'Cancel run').click();
  await ends(board, 'Cancelled');
  await until('the other to be dropped', () => right.first.abandoned);
  await shoot(page, 'board-cancelled');
});

scene('a role that is rejected on the board never starts', async (page) => {
  storeTeam(world, 'gated', [{ name: 'risky', approval: true }]);
  const risky = model.on('<gated.risky>');
  const board = await run(page, 'gated', 'Ask me first.');
  await button(board, 'Reject').click();
  await turnEnds(page);
  await sees(await inspect(board, 'risky', 'Cancelled'), /reject|approv/);
  assert.equal(risky.requests.length, 0);
});

scene('Resume asks for more when the budget is spent', async (page) => {
  storeTeam(world, 'dear', [{ name: 'first' }, { name: 'second', needs: ['first'] }]);
  model.on('<dear.first>', fail(400, 'invalid_request'), { text: 'Dear.', tokens: 500 });
  const second = model.on('<dear.second>');
  let board = await run(page, 'dear', 'Spend it all.');
  await turnEnds(page);
  await ends(board, 'Failed');
  await send(page, `/team resume ${await runOf('dear')} 100`);
  board = board.first();
  await ends(board, 'Paused');

  await button(board, 'Resume').click();
  await sees(dialog(page), '505 of 100');
  await field(dialog(page), 'Token budget').fill('505');
  assert.ok(await button(dialog(page), 'Resume').isDisabled());
  await field(dialog(page), 'Token budget').fill('1000');
  await shoot(page, 'board-budget');
  assert.equal(second.requests.length, 0);
  await confirm(page, 'Resume');
  await ends(board, 'Completed');
});

scene('a call that starts no run shows why', async (page) => {
  // Harness 0.2 folds the card away when the turn ends.
  const seen = gate();
  const board = await run(page, 'no-such-team', 'Run a team that is missing.', () =>
    seen.opened.then(() => say('No.')),
  );
  await sees(board.getByRole('alert'), /no-such-team/);
  seen.open();
});

scene('after Harness is killed, the board is replayed from the journal and resumes the run', async (page) => {
  storeTeam(world, 'cut', [{ name: 'early' }, { name: 'late', needs: ['early'] }]);
  const early = model.on('<cut.early>', say('Done before the kill.'));
  const late = model.on('<cut.late>', hang, say('Done after it.'));
  const board = await run(page, 'cut', 'Outlive the host');
  await until('the second role', () => late.requests.length);

  await restart(page);
  if (!IS_OLD) await page.getByText('Outlive the host').first().click();
  await ends(board, 'Paused');
  await sees(await inspect(board, 'early', 'Completed'), 'Done before the kill.');
  await shoot(page, 'board-paused');
  await button(board, 'Resume').click();
  await sees(await inspect(board, 'late', 'Completed'), 'Done after it.');
  assert.equal(early.requests.length, 1);
});

scene('the board takes an answer, a message and a follow-up', async (page) => {
  storeTeam(world, 'chat', [{ name: 'painter', tools: ['ask_user'] }]);
  const painting = gate();
  const painter = model.on(
    '<chat.painter>',
    call('ask_user', { question: MARKUP }),
    () => painting.opened.then(() => say('Painted.')),
    say('Matt.'),
    say('Two coats.'),
  );
  const board = await run(page, 'chat', 'Paint the door.', say('It asks.'));
  const tell = async (label: string, words: string) => {
    await field(board, label).fill(words);
    await field(board, label).press('Enter');
  };
  await ends(board, 'Paused');
  await turnEnds(page);
  await sees(board, MARKUP);
  await shoot(page, 'board-question');

  await tell('Your answer to painter', 'Blue.');
  // An earlier message would go with this request, and get no reply of its own.
  await until('painter has gone on', () => painter.requests.length === 2);
  await tell('A message for painter', 'Not glossy.');
  await until('the words have arrived', async () => (await field(board, 'A message for painter').inputValue()) === '');
  painting.open();
  await tell('More work for this team', 'Once more.');

  await sees(board, 'Two coats.');
  assert.match(JSON.stringify(painter.requests.at(-1)), /Blue\..*Not glossy.*Once more/s);
});
