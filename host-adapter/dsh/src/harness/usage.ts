import type { GenerateOptions, StreamChunk, TokenUsage } from '@deepseek-ai/dsh-llm';
import type { Bytes, Usage } from '#contract';

/** What one request cost, as the component takes it: the provider's count, or else the lengths to estimate it from. */
export interface Spent {
  usage?: Usage;
  bytes?: Bytes;
}

/** Harness counts cached input apart from the rest. A budget counts all of it. */
function tokensOf({ inputTokens, cacheReadTokens = 0, cacheWriteTokens = 0, outputTokens }: TokenUsage): Usage {
  return {
    input: inputTokens + cacheReadTokens + cacheWriteTokens,
    output: outputTokens,
    cachedInput: cacheReadTokens,
    cacheWrite: cacheWriteTokens,
  };
}

const lengthOf = (value: unknown) => Buffer.byteLength(JSON.stringify(value));

/** Follows one request's stream, however it ends. */
export class Meter {
  readonly #request: GenerateOptions;
  #usage: Usage = { input: 0, output: 0 };
  #streamed = 0;
  #finished = 0;
  #isOver = false;

  constructor(request: GenerateOptions) {
    this.#request = request;
  }

  take(chunk: StreamChunk): void {
    if (chunk.type === 'usage') this.#usage = tokensOf(chunk.usage);
    if (chunk.type === 'block-end') this.#finished += lengthOf(chunk.block);
    if ('text' in chunk) this.#streamed += Buffer.byteLength(chunk.text);
    if ('argumentsDelta' in chunk) this.#streamed += Buffer.byteLength(chunk.argumentsDelta);
    this.#isOver ||= chunk.type === 'finish' && chunk.reason.kind !== 'error' && chunk.reason.kind !== 'aborted';
  }

  /** Nothing, for a request that was refused outright. */
  get spent(): Spent | undefined {
    const output = Math.max(this.#streamed, this.#finished);
    // An adapter that was given no usage says none, or zeros. Of a broken stream it knows only what came at the start.
    const isCounted = this.#usage.input + this.#usage.output > 0 && (this.#isOver || output === 0);
    if (isCounted) return { usage: this.#usage };
    return this.#isOver || output > 0 ? { bytes: { input: lengthOf(this.#request), output } } : undefined;
  }
}
