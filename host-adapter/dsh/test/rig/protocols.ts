// The two protocols that Harness speaks to the scripted model. On 0.2, its DeepSeek route uses Anthropic's Messages.

import type { Body, Reply } from './model.ts';
import type { Wire } from './web.ts';

type Answer = Exclude<Reply, { status: number }>;

const OUTPUT_TOKENS = 5;

function callsOf(reply: Answer, serial: number) {
  return ('calls' in reply ? reply.calls : []).map(([name, args], index) => ({
    id: `call_${serial}_${index}`,
    name,
    json: typeof args === 'string' ? args : JSON.stringify(args),
  }));
}

export function chatEvents(reply: Answer, model: string, serial: number): string {
  const toolCalls = callsOf(reply, serial).map(({ id, name, json }, index) => ({
    index,
    id,
    type: 'function',
    function: { name, arguments: json },
  }));
  const isText = 'text' in reply;
  const input = reply.tokens ?? 10;
  const usage = { prompt_tokens: input, completion_tokens: OUTPUT_TOKENS, total_tokens: input + OUTPUT_TOKENS };
  const delta = { role: 'assistant', ...(isText ? { content: reply.text } : { tool_calls: toolCalls }) };
  const chunks = [
    { choices: [{ index: 0, delta }] },
    {
      choices: [{ index: 0, delta: {}, finish_reason: isText ? (reply.finish ?? 'stop') : 'tool_calls' }],
      usage: reply.tokens === null ? undefined : usage,
    },
  ];
  const served = (isText && reply.served) || model;
  return `${chunks.map((chunk) => `data: ${JSON.stringify({ model: served, ...chunk })}\n\n`).join('')}data: [DONE]\n\n`;
}

export function messagesEvents(reply: Answer, model: string, serial: number): string {
  const blocks =
    'text' in reply
      ? [
          [
            { type: 'text', text: '' },
            { type: 'text_delta', text: reply.text },
          ],
        ]
      : callsOf(reply, serial).map(({ id, name, json }) => [
          { type: 'tool_use', id, name, input: {} },
          { type: 'input_json_delta', partial_json: json },
        ]);
  const reason = 'text' in reply ? (reply.finish ? 'max_tokens' : 'end_turn') : 'tool_use';
  const counted = (usage: object) => (reply.tokens === null ? {} : usage);
  const events = [
    { type: 'message_start', message: { model, usage: counted({ input_tokens: reply.tokens ?? 10 }) } },
    ...blocks.flatMap(([content_block, delta], index) => [
      { type: 'content_block_start', index, content_block },
      { type: 'content_block_delta', index, delta },
      { type: 'content_block_stop', index },
    ]),
    { type: 'message_delta', delta: { stop_reason: reason }, usage: counted({ output_tokens: OUTPUT_TOKENS }) },
    { type: 'message_stop' },
  ];
  return events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('');
}

/** A system prompt in the history replaces the one before it. */
export function fromMessages({ model, system, messages, tools, max_tokens, output_config }: Wire): Body {
  const isUpdate = ({ role, content }: Wire) => role === 'system' && content.some(({ text }: Wire) => text);
  const split = ({ role, content }: Wire) =>
    content.map((block: Wire) =>
      block.type === 'tool_result' ? { role: 'tool', content: block.content } : { role, content: [block] },
    );
  return {
    model,
    messages: [
      messages.findLast(isUpdate) ?? { role: 'system', content: system },
      ...messages.filter(({ role }: Wire) => role !== 'system').flatMap(split),
    ],
    tools: tools?.map(({ input_schema: parameters, name, description }: Wire) => ({
      function: { name, description, parameters },
    })),
    max_tokens,
    reasoning_effort: output_config?.effort,
  };
}
