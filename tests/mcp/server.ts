// A server for roles to use, built on the official SDK. With the argument `http` it prints its port.

import { appendFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { createMcpHandler, fromJsonSchema, McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

const note = (line: string) => appendFileSync(process.env.NOTES as string, `${line}\n`);
const answer = (text: string) => ({ content: [{ type: 'text' as const, text }] });

function build(): McpServer {
  const server = new McpServer({ name: 'library', version: '1' });
  const inputSchema = fromJsonSchema<{ query: string }>({
    type: 'object',
    properties: { query: { type: 'string' } },
    required: ['query'],
  });
  server.registerTool('search', { description: 'Finds books.', inputSchema }, ({ query }) => answer(`found ${query}`));
  server.registerTool('where', {}, () => answer(JSON.stringify({ cwd: process.cwd(), env: process.env })));
  server.registerTool('die', {}, () => process.exit(1));
  server.registerTool('hang', {}, ({ mcpReq }) => {
    note('hanging');
    mcpReq.signal.addEventListener('abort', () => note('cancelled'));
    return new Promise(() => {});
  });
  return server;
}

note(`pid ${process.pid}`);
if (process.argv[2] === 'http') {
  const handler = createMcpHandler(build);
  const http = createServer(async (incoming, outgoing) => {
    const { method, url, headers } = incoming;
    if (headers.authorization !== 'Bearer library-token') return void outgoing.writeHead(403).end();
    const body = method === 'POST' ? await buffer(incoming) : undefined;
    const request = new Request(`http://${headers.host}${url}`, {
      method,
      body,
      headers: headers as Record<string, string>,
    });
    const response = await handler.fetch(request);
    outgoing.writeHead(response.status, Object.fromEntries(response.headers));
    for await (const chunk of response.body ?? []) outgoing.write(chunk);
    outgoing.end();
  }).listen(0, '127.0.0.1', () => console.log((http.address() as AddressInfo).port));
} else {
  serveStdio(build);
  // Like many servers, it does not stop when its input does.
  setInterval(() => {}, 1000);
}
