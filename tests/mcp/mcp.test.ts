import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { describe, test } from 'node:test';
import type { ElicitResult } from '@modelcontextprotocol/client';
import { call, fail, hang, type Reply, say } from '../../host-adapter/dsh/test/rig/model.ts';
import { until } from '../../host-adapter/dsh/test/rig/until.ts';
import { VERSIONS, World } from './world.ts';

const writer = { name: 'writer', prompt: 'You write.', task: 'Draft it.' };
const critic = { name: 'critic', prompt: 'You judge.', task: 'Judge it.', needs: ['writer'] };
const pair = { mission: 'Ship the notes.', roles: [writer, critic] };
const GATED = JSON.stringify({ name: 'Gated', members: [writer, { ...critic, approval: true }] });
const YES: ElicitResult = { action: 'accept', content: { approval: true } };

for (const version of VERSIONS) {
  describe(`protocol ${version}`, () => {
    test('the client is a lead, without the tools that only Harness can offer', async (t) => {
      const session = await (await World.create(t, version)).connect();
      assert.equal(session.client.getNegotiatedProtocolVersion(), version);
      const names = (await session.client.listTools()).tools.map((tool) => tool.name);
      for (const name of ['team', 'delegate', 'team_run_get', 'assign_team_skill', 'team_model_default']) {
        assert.ok(names.includes(name), name);
      }
      assert.deepEqual(
        names.filter((name) => /^(spawn|team_task)/.test(name)),
        [],
      );
      await assert.rejects(session.call('spawn_team_member', {}), { code: -32602 });
      await assert.rejects(session.call('team', { mision: 'm' }), /did you mean `mission`/);
      const { structuredContent } = await session.client.callTool({ name: 'get_team_preset' });
      assert.partialDeepStrictEqual(structuredContent, { status: 'no-selection' });
    });

    test('tools say whether they only read, and a team gives its result as data too', async (t) => {
      const world = await World.create(t, version);
      const { client } = await world.connect();
      const hints = new Map((await client.listTools()).tools.map(({ name, annotations }) => [name, annotations]));
      assert.partialDeepStrictEqual(hints.get('team_run_get'), { readOnlyHint: true, openWorldHint: false });
      assert.partialDeepStrictEqual(hints.get('team'), {
        readOnlyHint: false,
        destructiveHint: true,
        openWorldHint: true,
      });
      assert.partialDeepStrictEqual(hints.get('remove_team_skill'), { destructiveHint: true, openWorldHint: false });

      world.model.on('You write.', say('The draft.'));
      const { content, structuredContent } = await client.callTool({ name: 'team', arguments: pair });
      const text = content[0]?.type === 'text' && content[0].text;
      assert.partialDeepStrictEqual(structuredContent, {
        status: 'completed',
        roles: [{ output: 'The draft.' }],
        text,
      });
    });

    test('a team runs in the foreground and reports its progress', async (t) => {
      const world = await World.create(t, version);
      world.model.on('You write.', say('The draft.'));
      const judged = world.model.on('You judge.', say('It is good.'));
      const seen: { progress: number; message?: string }[] = [];
      const text = await (await world.connect()).call('team', pair, { onprogress: (update) => seen.push(update) });

      assert.match(text, /The draft\.[\s\S]*It is good\./);
      assert.match(judged.first.user, /The draft\./);
      assert.deepEqual(
        seen.map((update) => update.progress),
        seen.map((_, index) => index + 1),
      );
      assert.match(seen.map((update) => update.message).join('\n'), /writer: started on A\/big[\s\S]*critic: started/);
    });

    test("the operator's flags are the ceiling, whatever the client asks for", async (t) => {
      const world = await World.create(t, version);
      const greedy = { mission: 'm', roles: [{ ...writer, tools: ['read', 'write', 'bash'] }] };
      const attempt = async (flags: string[]) => {
        const script = world.model.on('You write.', call('write', { file_path: 'out.md', content: 'x' }), say('Done.'));
        const text = await (await world.connect(flags)).call('team', greedy);
        return [script.first.tools, existsSync(world.path('work/out.md')), text.includes('does not allow writing')];
      };
      assert.deepEqual(await attempt([]), [['read'], false, true]);
      assert.deepEqual(await attempt(['--allow', 'write']), [['read', 'write'], true, false]);
      await assert.rejects((await world.connect(['--max-roles', '1'])).call('team', pair), /the limit is 1/);
    });

    test('cancelling a call hangs up on the model, and the run can be resumed', async (t) => {
      const world = await World.create(t, version);
      const wrote = world.model.on('You write.', say('The draft.'));
      const judged = world.model.on('You judge.', hang, say('It is good.'));
      const [session, abort] = [await world.connect(), new AbortController()];
      const running = session.call('team', pair, { signal: abort.signal });
      await until('the critic to ask', () => judged.requests.length > 0);
      abort.abort();
      await assert.rejects(running);
      await until('the hang-up', () => judged.first.abandoned);

      const run_id = world.run.run;
      assert.match(await session.call('team_run_get', { run_id, wait_seconds: 60 }), /cancelled/);
      assert.match(await session.call('team_run_resume', { run_id }), /It is good\./);
      assert.equal(wrote.requests.length, 1);
    });

    test('a background run is watched, re-routed and fetched', async (t) => {
      const world = await World.create(t, version);
      const draft = Promise.withResolvers<Reply>();
      world.model.on('You write.', () => draft.promise);
      const judged = world.model.on('You judge.', say('It is good.'));
      const session = await world.connect();
      const started = await session.call('team', { ...pair, run_in_background: true });
      const run_id = world.run.run;
      assert.ok(started.includes(run_id), started);
      assert.match(await session.call('team_run_get', { run_id }), /still going/);
      await session.call('team_model_set', { run_id, target: 'critic', model: 'B/small' });

      const fetched = session.call('team_run_get', { run_id, wait_seconds: 120 });
      draft.resolve(say('The draft.'));
      assert.match(await fetched, /It is good\./);
      assert.equal(judged.first.route, 'B/small');
      await assert.rejects(session.call('team_run_get', { run_id: '../x' }), /there is no run/);
    });

    test('a background run stops when it is cancelled, and when the client leaves', async (t) => {
      const world = await World.create(t, version);
      const wrote = world.model.on('You write.', hang, hang);
      const session = await world.connect();
      await session.call('team', { ...pair, run_in_background: true });
      const run_id = world.run.run;
      await until('the first request', () => wrote.requests.length === 1);
      await assert.rejects((await world.connect()).call('team_run_cancel', { run_id }), /another process/);
      assert.match(await session.call('team_run_cancel', { run_id }), /cancelled/);

      await session.call('team_run_resume', { run_id, run_in_background: true });
      await until('the second request', () => wrote.requests.length === 2);
      await session.client.close();
      await until('the run to end', () => world.run.status !== 'running');
      assert.equal(world.run.status, 'cancelled');
    });

    test('only the person approves a role that waits', async (t) => {
      const world = await World.create(t, version);
      world.write('home/teams/gated.yaml', GATED);
      world.model.on('You write.', say('The draft.'));
      const judged = world.model.on('You judge.', say('It is good.'));
      const unattended = await world.connect();
      assert.match(await unattended.call('team', { mission: 'm', preset: 'gated' }), /approve.*\["critic"\]/);
      const approve = { run_id: world.run.run, approve: ['critic'] };
      await assert.rejects(unattended.call('team_run_resume', approve), /nobody can be asked/);

      const refusals: ElicitResult[] = [
        { action: 'decline' },
        { action: 'cancel' },
        { action: 'accept', content: { approval: false } },
      ];
      const [answers, questions] = [[...refusals, YES], [] as string[]];
      const attended = await world.connect([], (question) => answers[questions.push(question) - 1] ?? YES);
      for (const _ of refusals) await assert.rejects(attended.call('team_run_resume', approve), /was not given/);
      assert.equal(judged.requests.length, 0);
      assert.match(await attended.call('team_run_resume', approve), /It is good\./);
      assert.match(questions.at(-1) ?? '', /critic[\s\S]*Judge it\./);
    });

    test("a role's question is put to the person, and a follow-up goes on from there", async (t) => {
      const world = await World.create(t, version);
      world.write(
        'home/teams/asking.yaml',
        JSON.stringify({ name: 'Asking', members: [{ ...writer, tools: ['ask_user'] }] }),
      );
      const asking = world.model.on(
        'You write.',
        call('ask_user', { question: 'Which tone?' }),
        say('The draft.'),
        say('Shorter.'),
      );
      const answers: ElicitResult[] = [{ action: 'decline' }, { action: 'accept', content: { writer: 'Dry.' } }];
      const session = await world.connect(
        [],
        (question) => (/writer asks: Which tone/.test(question) && answers.shift()) || { action: 'cancel' },
      );
      assert.match(await session.call('team', { mission: 'm', preset: 'asking' }), /Which tone.*must not make up/s);

      assert.match(await session.call('team_run_resume', { run_id: 'last' }), /waits for an answer/);
      assert.match(await session.call('team_run_resume', { run_id: 'last' }), /The draft/);
      assert.match(await session.call('team_run_resume', { run_id: 'last', message: 'Cut it.' }), /Shorter/);

      assert.match(JSON.stringify(asking.requests.at(-1)), /Dry\..*Cut it/s);
      assert.match(await session.call('team_run_get', { run_id: 'last', log: '*' }), /writer asks: Which tone/);
    });

    test('the person who approves and the client both get the diff', async (t) => {
      const world = await World.create(t, version);
      world.write('home/teams/gated.yaml', GATED);
      world.model.on('You write.', call('write', { file_path: 'notes.md', content: 'Fresh.\n' }), say('The draft.'));
      const questions: string[] = [];
      const session = await world.connect(['--allow', 'write'], (question) => {
        questions.push(question);
        return YES;
      });
      await session.call('team', { mission: 'm', preset: 'gated' });
      const run_id = world.run.run;
      assert.match(await session.call('team_run_get', { run_id, diff: true }), /added +notes\.md.*\+Fresh\./s);
      await session.call('team_run_resume', { run_id, approve: ['critic'] });
      assert.match(questions.join(), /The draft\..*\+Fresh\./s);
    });

    test('a team file changes only with approval', async (t) => {
      const world = await World.create(t, version);
      world.write('home/teams/t.yaml', '# Mine.\nname: T\nmembers:\n  - name: a\n');
      const [unattended, attended] = [await world.connect(), await world.connect([], () => YES)];
      const { revision } = JSON.parse(await unattended.call('get_team_preset', { team_id: 't' }));
      const edit = { team_id: 't', revision, team_description: 'Ships.' };
      await assert.rejects(unattended.call('update_team_preset', edit), /APPROVAL_REQUIRED/);
      assert.equal(JSON.parse(await attended.call('update_team_preset', edit)).status, 'updated');
      assert.match(world.read('home/teams/t.yaml'), /# Mine\.[\s\S]*description: Ships\./);
    });

    test('a run that could write is not resumed by a server that may not', async (t) => {
      const world = await World.create(t, version);
      world.model.on('You write.', fail(402, 'insufficient_quota'));
      const wide = await world.connect(['--allow', 'write']);
      assert.match(await wide.call('team', pair), /paused/);
      const run_id = world.run.run;
      await assert.rejects((await world.connect()).call('team_run_resume', { run_id }), /more access/);
      await wide.call('team_run_resume', { run_id });
      assert.equal(world.run.status, 'completed');
    });

    test('a continuable subagent takes a later message', async (t) => {
      const world = await World.create(t, version);
      world.write('home/subagents/pal.yaml', 'description: Stays.\npersona: You stay.\nbackgroundMode: continuable\n');
      const pal = world.model.on('You stay.', say('First answer.'), say('Second answer.'));
      const session = await world.connect();
      assert.match(await session.call('delegate', { library_id: 'pal', prompt: 'One.' }), /^started subagent /);
      const run_id = world.run.run;
      assert.match(await session.call('team_run_get', { run_id, wait_seconds: 120 }), /First answer\./);
      assert.equal(await session.call('team_run_resume', { run_id, message: 'Two.' }), 'Second answer.');
      assert.match(JSON.stringify(pal.last.body.messages), /One\..*First answer\..*Two\./);
    });

    test("skills are managed with the host's PATH and runs in view", async (t) => {
      const world = await World.create(t, version);
      world.write('home/teams/t.yaml', JSON.stringify({ name: 'T', members: [writer] }));
      world.write('work/ledger/SKILL.md', '---\nname: ledger\ndescription: Keeps books.\n---\nAdd up.\n');
      world.teamcell('skill', 'import', 'ledger');
      world.model.on('You write.', fail(402, 'insufficient_quota'));
      const session = await world.connect();
      const result = async (name: string, args: object = {}) =>
        JSON.parse(await session.call(name, { skill_id: 'ledger', ...args }));
      const needs = (program: string) =>
        result('set_team_skill_dependencies', { dependencies_json: JSON.stringify({ executables: [program] }) });
      const binding = { team_id: 't', role_id: 'writer' };

      await needs('no-such-program');
      assert.match((await result('assign_team_skill', binding)).message, /^dependency-missing/);
      await needs('sh');
      assert.equal((await result('assign_team_skill', binding)).ok, true);
      await session.call('team', { mission: 'm', preset: 't' });
      await result('unassign_team_skill', binding);
      assert.match((await result('remove_team_skill')).blockers.join(), /can be resumed/);
      await session.call('team_run_resume', { run_id: world.run.run });
      assert.equal((await result('remove_team_skill')).ok, true);
    });
  });
}
