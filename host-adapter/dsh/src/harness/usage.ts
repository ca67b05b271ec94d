import type { TokenUsage } from '@deepseek-ai/dsh-llm';

interface Counts {
  input: number;
  output: number;
}

/** What one request cost, as the component takes it: the provider's count, or else the lengths to estimate it from. */
export interface Spent {
  usage?: Counts;
  bytes?: Counts;
}

/** Harness counts cached input apart from the rest. A budget counts all of it. */
export function tokensOf({ inputTokens, cacheReadTokens = 0, cacheWriteTokens = 0, outputTokens }: TokenUsage): Counts {
  return { input: inputTokens + cacheReadTokens + cacheWriteTokens, output: outputTokens };
}

/** Where the provider reports no usage, one adapter gives none and another gives zeros. */
export function spent(reported: TokenUsage | undefined, request: () => object, reply: unknown): Spent {
  const usage = reported && tokensOf(reported);
  if (usage && usage.input + usage.output > 0) return { usage };
  const length = (value: unknown) => Buffer.byteLength(JSON.stringify(value));
  return { bytes: { input: length(request()), output: length(reply) } };
}
