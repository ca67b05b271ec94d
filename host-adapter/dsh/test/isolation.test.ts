import assert from 'node:assert/strict';
import { appendFileSync, existsSync, linkSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { follow } from '../src/sandbox/private.ts';
import { Conversation } from './rig/conversation.ts';
import { CODE_PRESET } from './rig/harness.ts';
import { call, type Reply, type Script, say } from './rig/model.ts';
import { gate, storeSkill, storeTeam } from './rig/teams.ts';
import { until } from './rig/until.ts';
import type { Wire } from './rig/web.ts';
import { MCP_TRACKER, World } from './rig/world.ts';

const world = await World.create({ patch: [MCP_TRACKER] });
after(() => world.close());
const { model } = world;
const [web] = await Promise.all([world.web(), storeSkill(world, 'ledger')]);
const { digest } = (await world.cli('skill', 'list')).skills.find((skill: Wire) => skill.name === 'ledger');
const ledger = join(world.home, 'skills/versions', digest, 'SKILL.md');
const inWorkspace = (file: string) => existsSync(join(world.workspace, file));
const DELEGATION = [
  'subagent',
  'subagent_fork',
  'workflow',
  'ralph',
  'run_code',
  'team',
  'cordis_define',
  'cordis_run',
];

let teams = 0;

/** Runs a team of one role, which makes `calls`. */
async function solo(role: object, calls: [string, object][], lead?: Conversation): Promise<Script> {
  const id = `solo-${++teams}`;
  storeTeam(world, id, [{ name: 'a', ...role }]);
  const script = model.on(`<${id}.a>`, ...(calls.length > 0 ? [{ calls } satisfies Reply] : []));
  await (lead ?? (await Conversation.open(web))).call('team', { preset: id, mission: 'Work.' });
  return script;
}

test("a skill is there on its role's first turn, and no other agent can learn of it", async () => {
  storeTeam(world, 'books', [
    { name: 'accountant', skills: ['ledger'] },
    { name: 'writer', skills: ['research'] },
  ]);
  const accountant = model.on('<books.accountant>', call('skill', { name: 'ledger' }));
  const calls: [string, object][] = [
    ['skill', { name: 'ledger' }],
    ['read', { file_path: '/skills/ledger/SKILL.md' }],
    ['read', { file_path: ledger }],
    ['grep', { pattern: 'TEXT', path: world.home }],
  ];
  const writer = model.on('<books.writer>', { calls });

  const lead = await (await Conversation.open(web)).turn(call('team', { preset: 'books', mission: 'Count.' }));

  assert.match(accountant.first.system, /ABOUT-ledger/);
  assert.match(accountant.last.results[0] ?? '', /TEXT-ledger/);
  assert.deepEqual(
    writer.last.results.map((result) => result.startsWith('Error')),
    [true, true, true, true],
  );
  for (const { body } of [...writer.requests, ...lead.requests])
    assert.doesNotMatch(JSON.stringify(body), /(ABOUT|TEXT)-ledger/);
});

test("Harness's own skills do not reach a role, even if its prompt names one", async () => {
  world.write('dsh/skills/lore/SKILL.md', '---\nname: lore\ndescription: ABOUT-lore\n---\nTEXT-lore\n');
  const lead = await Conversation.open(web);
  const role = await solo({ task: 'Use /lore for this.', skills: ['ledger'] }, [['skill', { name: 'lore' }]], lead);
  assert.match(role.first.user, /\/lore/);
  assert.doesNotMatch(JSON.stringify(role.last.body), /(ABOUT|TEXT)-lore/);
  assert.match((await lead.turn()).first.user, /ABOUT-lore/);
});

test('file tools reach the workspace, write only where the role may, and follow no link out', async () => {
  world.write('workspace/inside.txt', 'INSIDE');
  const outside = world.write('outside.txt', 'OUTSIDE');
  symlinkSync('../outside.txt', join(world.workspace, 'link.txt'));
  const { last } = await solo({ writes: ['docs'] }, [
    ['read', { file_path: 'inside.txt' }],
    ['read', { file_path: outside }],
    ['read', { file_path: '../outside.txt' }],
    ['read', { file_path: 'link.txt' }],
    ['write', { file_path: 'docs/new/page.md', content: 'DRAFT' }],
    ['edit', { file_path: 'docs/new/page.md', old_string: 'DRAFT', new_string: 'FINAL' }],
    ['write', { file_path: 'stray.md', content: 'x' }],
    ['glob', { pattern: '**/*.md' }],
    ['grep', { pattern: 'SIDE' }],
  ]);

  const failed = last.results.map((result) => result.startsWith('Error'));
  assert.deepEqual(failed, [false, true, true, true, false, false, true, false, false]);
  assert.match(last.results.slice(-2).join(), /docs\/new\/page\.md.*INSIDE/s);
  assert.doesNotMatch(last.results.join(), /OUTSIDE/);
  assert.equal(readFileSync(join(world.workspace, 'docs/new/page.md'), 'utf8'), 'FINAL');
  assert.equal(inWorkspace('stray.md'), false);
});

test("the conversation's sandbox mode is the ceiling, also when it is lowered during a run", async () => {
  const lead = await Conversation.open(web);
  storeTeam(world, 'lowered', [{ name: 'a' }]);
  const lowered = gate();
  const both = (name: string): Reply => ({
    calls: [
      ['write', { file_path: `${name}.txt`, content: 'x' }],
      ['bash', { command: `touch ${name}.sh`, description: 'Touch it' }],
    ],
  });
  const role = model.on('<lowered.a>', both('before'), () => lowered.opened.then(() => both('after')));
  const turn = await lead.send(call('team', { preset: 'lowered', mission: 'Write.' }));
  await until('the first write', () => role.requests.length === 2);
  await lead.command('/permission read-only');
  lowered.open();
  await turn.ended();
  assert.deepEqual(['before.txt', 'before.sh', 'after.txt', 'after.sh'].map(inWorkspace), [true, true, false, false]);

  const { first } = await solo({ tools: ['read', 'write', 'edit'] }, [], lead);
  assert.deepEqual(first.tools, ['read']);
});

test('a restricted role has no tool that starts an unfiltered agent, in any preset', async () => {
  const listed = await solo({ tools: ['read', 'subagent', 'workflow'] }, [
    ['subagent', { description: 'x', prompt: 'x' }],
  ]);
  assert.deepEqual(listed.first.tools, ['read']);
  assert.match(listed.last.results[0] ?? '', /^Error/);
  for (const agentPreset of ['standard', 'cordis']) {
    const denied = await solo({ deny: ['write'] }, [], await Conversation.open(web, { agentPreset }));
    assert.deepEqual(
      denied.first.tools.filter((tool) => DELEGATION.includes(tool)),
      [],
    );
  }
  assert.ok((await solo({}, [])).first.tools.includes('subagent'));

  storeTeam(world, 'coded', [{ name: 'a', tools: ['read'] }]);
  const coded = model.on('<coded.a>');
  await (await Conversation.open(web, { agentPreset: CODE_PRESET })).command('/team run coded Work.');
  await until('the role to start', () => coded.requests.length);
  assert.deepEqual(coded.first.tools, ['read']);
});

test("Harness's own tools are refused paths in the home, and the manifest lists them as unconfined", async () => {
  symlinkSync(world.home, join(world.workspace, 'shortcut'));
  const bash = (command: string): [string, object] => ['bash', { command, description: 'Run it' }];
  const lead = await Conversation.open(web);
  const { last } = await solo(
    { tools: ['read', 'bash', 'read_image'], skills: ['research'] },
    [
      bash(`cat "${ledger}"`),
      bash('ls $TEAMCELL_HOME/skills'),
      bash('ls ../home/teams'),
      bash('ls shortcut/teams'),
      ['read_image', { file_path: join(world.home, 'picture.png') }],
      bash('echo ALLOWED'),
      bash('echo x > by-shell.txt'),
    ],
    lead,
  );

  for (const result of last.results.slice(0, 5)) assert.match(result, /teamcell's home/);
  assert.match(last.results[5] ?? '', /ALLOWED/);
  assert.equal(inWorkspace('by-shell.txt'), false, 'a role that cannot write has a read-only shell');
  const journal = readFileSync(join(world.home, 'runs', await lead.lastRun(), 'events.jsonl'), 'utf8');
  const { manifest } = JSON.parse(journal.slice(0, journal.indexOf('\n')));
  assert.deepEqual(manifest.roles[0].unconfined.sort(), ['bash', 'read_image']);
  assert.deepEqual(
    manifest.roles[0].mounts.map((mount: Wire) => [mount.path, mount.access]),
    [
      ['/workspace', 'read'],
      ['/skills/research', 'read'],
    ],
  );
  assert.match(await lead.command(`/team audit solo-${teams}`), /unconfined tools: bash, read_image/);
});

test('an MCP tool works for a role that is given it, but not on a path in the home', async () => {
  const tool = 'mcp__tracker__find_issue';
  const { first, last } = await solo({ tools: [tool] }, [
    [tool, { path: 'issues.md' }],
    [tool, { path: ledger }],
  ]);
  assert.deepEqual(first.tools, [tool]);
  assert.match(last.results[0] ?? '', /find_issue got .*issues\.md/);
  assert.match(last.results[1] ?? '', /teamcell's home/);
});

test('the guard also binds the subagents of an unrestricted role', async () => {
  const grandchild = model.on(
    (request) => request.user.includes('ERRAND') && !request.system.includes('<solo'),
    call('read', { file_path: ledger }),
  );
  await solo({}, [['subagent', { description: 'x', prompt: 'ERRAND' }]]);
  assert.match(grandchild.last.results.at(-1) ?? '', /teamcell's home/);
});

test('a workspace that holds the home, or a linked folder in `writes`, is refused before any request', async () => {
  storeTeam(world, 'nosy', [{ name: 'a' }]);
  storeTeam(world, 'linked', [{ name: 'a', writes: ['elsewhere'] }]);
  mkdirSync(join(world.root, 'elsewhere'));
  symlinkSync('../elsewhere', join(world.workspace, 'elsewhere'));
  const roles = model.on((request) => /<(nosy|linked)\./.test(request.system));

  const above = await Conversation.open(web, { cwd: world.root });
  assert.match(await above.call('team', { preset: 'nosy', mission: 'Look.' }), /overlaps teamcell's home/);
  const lead = await Conversation.open(web);
  assert.match(await lead.call('team', { preset: 'linked', mission: 'Write.' }), /not a real folder/);
  assert.equal(roles.requests.length, 0);
});

test('a skill version that was tampered with is not mounted, not even for a member that had it', async () => {
  await storeSkill(world, 'frail');
  const frail = (await world.cli('skill', 'list')).skills.find((skill: Wire) => skill.name === 'frail');
  storeTeam(world, 'tampered', [{ name: 'a', skills: ['frail'] }]);
  const member = model.on('<tampered.a>');
  const lead = await Conversation.open(web);
  await lead.command('/team use tampered');
  await lead.call('spawn_team_member', { member: 'a', task: 'Go.' });
  await lead.settled(1);

  appendFileSync(join(world.home, 'skills/versions', frail.digest, 'SKILL.md'), 'PLANTED');
  await lead.promptChild(member.first.session, 'Again.');

  const failed = await until('the turn to fail', async () =>
    (await lead.childEvents(member.first.session)).find((event: Wire) => event.data.reason?.error),
  );
  assert.match(failed.data.reason.error.message, /no longer matches its digest/);
  assert.equal(member.requests.length, 1);
});

test('a finished run leaves no folder open in Harness', { skip: process.platform !== 'linux' }, async () => {
  const open = () => {
    const folder = `/proc/${web.pid}/fd`;
    const targets = readdirSync(folder).map((fd) => follow(join(folder, fd)).real);
    return targets.filter((target) => /\/(skills\/versions|runs)\//.test(target));
  };
  storeTeam(world, 'tidy', [{ name: 'a', skills: ['ledger'] }]);
  let during: string[] = [];
  model.on('<tidy.a>', call('skill', { name: 'ledger' }), () => {
    during = open();
    return say('Done.');
  });
  await (await Conversation.open(web)).call('team', { preset: 'tidy', mission: 'Work.' });
  assert.ok(during.includes(dirname(ledger)));
  await until('the folders to be closed', () => open().length === 0);
});

test('Harness answers while a role searches, and cancelling ends the search', async () => {
  // The pattern has so many states that no automaton can cache them, and never matches.
  const line = Array.from({ length: 4000 }, (_, index) => 'ab'[((index * index * 7919) >> 5) & 1]).join('');
  const hay = world.write('haystack/hay.txt', `${line}\n`.repeat(500));
  for (let copy = 0; copy < 2000; copy++) linkSync(hay, `${hay}.${copy}.txt`);
  storeTeam(world, 'seeker', [{ name: 'a' }]);
  const seeker = model.on('<seeker.a>', call('grep', { pattern: '[ab]*a[ab]{600}\\b[ab]' }));
  const lead = await Conversation.open(web, { cwd: join(world.root, 'haystack') });
  await lead.call('team', { preset: 'seeker', mission: 'Seek.', run_in_background: true });
  const run = await lead.lastRun();
  const journal = () => readFileSync(join(world.home, 'runs', run, 'events.jsonl'), 'utf8');
  await until('the search to begin', () => journal().includes('team/role/tool'));

  await (await Conversation.open(web)).turn();

  assert.match(await lead.command(`/team cancel ${run}`), /cancelled/);
  assert.doesNotMatch(journal(), /tool\/end/);
  assert.equal(seeker.requests.length, 1);
});
