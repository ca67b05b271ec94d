// A model server on loopback that answers from a script and records what it was sent.

import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { chatEvents, fromMessages, messagesEvents } from './protocols.ts';
import { until } from './until.ts';

interface Message {
  role: string;
  content?: string | { text?: string }[] | null;
}

export interface Body {
  model: string;
  messages: Message[];
  tools?: { function: { name: string; description: string; parameters: { properties?: object } } }[];
  reasoning_effort?: string;
  max_tokens?: number;
}

const textOf = ({ content }: Message) =>
  Array.isArray(content) ? content.map((part) => part.text ?? '').join('') : (content ?? '');

/** One request, as it reached the wire. */
export class Request {
  /** In the form of chat completions, whatever the protocol. */
  readonly body: Body;
  readonly isMessages: boolean;
  /** `deepseek-official` or `other`. */
  readonly provider: string;
  /** Harness names the session on its DeepSeek route only. */
  readonly session: string | undefined;
  /** Whether the client hung up before the reply. */
  abandoned = false;
  /** When its last byte came, by `performance.now`. */
  readonly arrivedAt = performance.now();

  constructor(incoming: IncomingMessage, body: Buffer) {
    this.isMessages = incoming.url?.endsWith('/messages') ?? false;
    const sent = JSON.parse(body.toString());
    this.body = this.isMessages ? fromMessages(sent) : sent;
    this.provider = incoming.url?.split('/')[1] ?? '';
    this.session = incoming.headers['x-deepseek-harness-session-id'] as string | undefined;
  }

  #of(...roles: string[]): string[] {
    return this.body.messages.filter((message) => roles.includes(message.role)).map(textOf);
  }

  get route(): string {
    return `${this.provider}/${this.body.model}`;
  }

  get system(): string {
    return this.#of('system', 'developer').join('\n');
  }

  /** All the user messages. Harness adds some of its own after the prompt. */
  get user(): string {
    return this.#of('user').join('\n');
  }

  get results(): string[] {
    return this.#of('tool');
  }

  get tools(): string[] {
    return (this.body.tools ?? []).map((tool) => tool.function.name).sort();
  }
}

/**
 * `tokens` is the input that the reply reports. With `null`, it reports no usage. `served` is the model that it names.
 * With `isCut`, the stream ends after the text.
 */
export type Reply =
  | { text: string; tokens?: number | null; finish?: 'length' | 'network_error'; served?: string; isCut?: true }
  | { calls: [name: string, args: object | string][]; tokens?: number }
  | { status: number; error: object; headers?: Record<string, string> };

/** A reply, or a function that gives one when it is ready. */
export type Step = Reply | ((request: Request) => Reply | Promise<Reply>);

export const say = (text: string): Reply => ({ text });
export const call = (name: string, args: object = {}): Reply => ({ calls: [[name, args]] });
export const fail = (status: number, code: string, message = code): Reply => ({ status, error: { code, message } });
export const hang: Step = () => new Promise(() => {});

/** The requests that one rule has answered. */
export class Script {
  readonly requests: Request[] = [];
  readonly matches: (request: Request) => boolean;
  readonly steps: Step[];

  constructor(matches: (request: Request) => boolean, steps: Step[]) {
    this.matches = matches;
    this.steps = steps;
  }

  get first(): Request {
    return this.#at(0);
  }

  get last(): Request {
    return this.#at(-1);
  }

  /** Waits until it has had so many requests. */
  async reached(count: number): Promise<void> {
    await until(`request ${count} of a script`, () => this.requests.length >= count);
  }

  #at(index: number): Request {
    const request = this.requests.at(index);
    if (!request) throw new Error('the model got no request for this script');
    return request;
  }
}

export class Model {
  readonly requests: Request[] = [];
  readonly #scripts: Script[] = [];
  readonly #server = createServer((incoming, response) => void this.#serve(incoming, response));

  static async start(): Promise<Model> {
    const model = new Model();
    await once(model.#server.listen(0, '127.0.0.1'), 'listening');
    return model;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  /**
   * Answers matching requests with `steps` in turn, and with `ok` after those. A string matches a system prompt that
   * holds it. The newest script that matches is used.
   */
  on(match: string | ((request: Request) => boolean), ...steps: Step[]): Script {
    const script = new Script(typeof match === 'string' ? (request) => request.system.includes(match) : match, steps);
    this.#scripts.unshift(script);
    return script;
  }

  stop(): void {
    this.#server.closeAllConnections();
    this.#server.close();
  }

  async #serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const request = new Request(incoming, await buffer(incoming));
    const serial = this.requests.push(request);
    response.on('close', () => {
      request.abandoned = !response.writableEnded;
    });
    const script = this.#scripts.find((script) => script.matches(request));
    script?.requests.push(request);
    const step = script?.steps.shift() ?? say('ok');
    const reply = typeof step === 'function' ? await step(request) : step;
    if ('status' in reply) {
      response.writeHead(reply.status, { 'content-type': 'application/json', ...reply.headers });
      response.end(JSON.stringify({ error: reply.error }));
      return;
    }
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    const events = (request.isMessages ? messagesEvents : chatEvents)(reply, request.body.model, serial);
    const end = 'isCut' in reply ? events.indexOf('\n\n', events.indexOf(reply.text)) + 2 : undefined;
    response.end(events.slice(0, end));
  }
}
