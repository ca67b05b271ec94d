import { randomUUID } from 'node:crypto';
import { IS_OLD } from './harness.ts';
import { call, type Request, type Script, type Step } from './model.ts';
import { until } from './until.ts';
import type { Web, Wire } from './web.ts';

const eventOf = (entry: Wire) => entry.event;

/** One conversation in `dsh web`, as a person and the scripted model carry it on. */
export class Conversation {
  readonly id: string;
  /** Set it again after a restart. */
  web: Web;

  private constructor(web: Web, id: string) {
    this.web = web;
    this.id = id;
  }

  static async open(web: Web, options: { cwd?: string; agentPreset?: string } = {}): Promise<Conversation> {
    const { sessionId } = await web.session('create', { cwd: web.world.workspace, ...options });
    return new Conversation(web, sessionId);
  }

  prompt(text: string): Promise<unknown> {
    const request = { sessionId: this.id, mode: 'queue', content: [{ type: 'text', text }] };
    return this.web.session('prompt', IS_OLD ? request : { ...request, requestId: randomUUID() });
  }

  /** Sends a message, to which the lead's model answers with `steps`. It does not wait. */
  async send(...steps: Step[]): Promise<Script & { ended(): Promise<Wire> }> {
    const text = `message ${randomUUID()}`;
    const isOurs = (request: Request) => request.user.includes(text) && (request.session ?? this.id) === this.id;
    const script = this.web.world.model.on(isOurs, ...steps);
    await this.prompt(text);
    const ended = async () => {
      const events = await this.events();
      const at = events.findIndex((event) => event.type === 'user/message' && event.data.content[0].text === text);
      return at >= 0 && events.slice(at).find((event) => event.type === 'turn/end')?.data.reason;
    };
    return Object.assign(script, { ended: () => until('the turn to end', ended) });
  }

  /** The same, waiting for the turn's end. */
  async turn(...steps: Step[]): Promise<Script> {
    const script = await this.send(...steps);
    const reason = await script.ended();
    if (reason.kind !== 'completed') throw new Error(`the turn ended with ${JSON.stringify(reason)}`);
    return script;
  }

  /** Has the lead call one tool, and returns the result that its model is then sent. */
  async call(name: string, args: object = {}): Promise<string> {
    return (await this.turn(call(name, args))).requests[1]?.results.at(-1) ?? '';
  }

  /** Types a slash command, and returns what is shown. An error is thrown. */
  async command(line: string): Promise<string> {
    const attached = IS_OLD ? { images: [] } : { submittedAttachments: [] };
    const { result } = await this.web.api('commands/execute', { args: { agentId: this.id, line, ...attached } });
    if (result.kind !== 'success') throw new Error(result.text);
    return result.text;
  }

  async events(): Promise<Wire[]> {
    const { web, id: sessionId } = this;
    if (IS_OLD) return (await web.session('history', { sessionId, maxMessages: 1000 })).events.map(eventOf);
    const { asOfSeq: throughSeq } = await web.session('projections', { sessionId });
    const page = await web.session('page', { address: { kind: 'session', sessionId }, throughSeq, maxMessages: 1000 });
    return page.records.map(eventOf);
  }

  /** Waits until Harness has told the lead so many times that a subagent has settled, and the lead is idle. */
  async settled(count: number): Promise<void> {
    await until('the subagents to settle', async () => {
      const events = await this.events();
      const isNotice = (event: Wire) => event.type === 'user/message' && event.data.source.kind === 'subagent-settled';
      return events.filter(isNotice).length >= count && events.at(-1).type === 'turn/end';
    });
  }

  /** Writes to one of its subagents, as a person can on that one's page. */
  promptChild(childSessionId: string | undefined, text: string): Promise<unknown> {
    const content = [{ type: 'text', text }];
    const request = { parentSessionId: this.id, childSessionId, mode: 'continuable', content };
    if (IS_OLD) return this.web.api('subagent.prompt', request);
    return this.web.api('subagents/prompt', {
      args: { request: { ...request, requestId: randomUUID(), delivery: 'queue' } },
    });
  }

  async childEvents(childSessionId: string | undefined): Promise<Wire[]> {
    const { web } = this;
    const address = { parentSessionId: this.id, childSessionId, mode: 'continuable' };
    if (IS_OLD) return (await web.api('subagent.history', address)).events.map(eventOf);
    const { asOfSeq: throughSeq } = await web.session('projections', { sessionId: childSessionId });
    const page = await web.session('page', {
      address: { kind: 'subagent', ...address },
      throughSeq,
      maxMessages: 1000,
    });
    return page.records.map(eventOf);
  }

  /** The run on the card of the last call that has one. */
  async lastRun(): Promise<string> {
    return (await this.events()).findLast((event) => event.type === 'tool/result' && event.data.meta?.run)?.data.meta
      .run;
  }

  /** Waits for Harness to ask the person something, answers as its buttons do, and returns the question. */
  answer(outcome: 'allowed-once' | 'rejected'): Promise<string> {
    return IS_OLD ? this.#answerOld(outcome) : this.#answer(outcome);
  }

  async #answer(value: string): Promise<string> {
    const socket = new WebSocket(`${this.web.url.replace('http', 'ws')}/api/remote.mux`, {
      headers: { cookie: this.web.cookie },
    } as never);
    const frames: Wire[] = [];
    socket.onmessage = ({ data }) => frames.push(JSON.parse(data).value);
    socket.onopen = () =>
      socket.send(JSON.stringify({ type: 'open', streamId: 'events', endpoint: '$events', payload: { args: {} } }));
    const isOurs = (frame: Wire) => frame?.event === 'approval/request' && frame.agentId === this.id;
    const { eventId, request } = await until('a question', () => frames.find(isOurs));
    const { clientId } = frames.find((frame) => frame?.clientId);
    await this.web.api('$events/result', { args: { clientId, eventId, outcome: { kind: 'result', value } } });
    socket.close();
    return request.reason;
  }

  async #answerOld(outcome: string): Promise<string> {
    const socket = new WebSocket(`${this.web.url.replace('http', 'ws')}/api/events.mux`);
    const frames: Wire[] = [];
    socket.onmessage = ({ data }) => frames.push(JSON.parse(data));
    const isOurs = ({ payload }: Wire) => payload.type === 'approval/requested' && payload.sessionId === this.id;
    const { rpcId, payload } = await until('a question', () => frames.find(isOurs));
    const value = { sessionId: this.id, approvalId: payload.approvalId, outcome };
    await this.web.post('/api/respond', { type: 'client-response', rpcId, result: { ok: true, value } });
    socket.close();
    return payload.reason;
  }
}
