import { type ContentBlock, createUserMessage, type UserMessage } from '@deepseek-ai/dsh-llm';
import type { Reply } from '#contract';

export function textOf(blocks: readonly ContentBlock[]): string {
  return blocks.map((block) => (block.type === 'text' ? block.text : '')).join('');
}

export function saidIn(blocks: readonly ContentBlock[]): Reply {
  const calls = blocks.filter((block) => block.type === 'tool-call');
  return {
    content: textOf(blocks),
    calls: calls.map(({ id, name, arguments: args }) => ({ id, name, arguments: args })),
  };
}

export const blocksOf = (text: string): ContentBlock[] => [{ type: 'text', text }];

/** The kind of the plugin's own messages. Harness 0.2 cannot save one of the kind `plugin`. */
export const OWN = 'teamcell';

export function ownMessage(text: string): UserMessage {
  return createUserMessage({ content: blocksOf(text), source: { kind: OWN } as never });
}
