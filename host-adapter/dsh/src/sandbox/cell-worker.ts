// The thread of one cell. It answers each call with the tool's result; a trap ends it.

import { parentPort, workerData } from 'node:worker_threads';
import { dress } from './draft.ts';
import { type Grant, WRITING_TOOLS } from './grant.ts';
import { compiled, Instance } from './instance.ts';
import { openToolbox } from './toolbox.ts';

const { grant, modules } = workerData as { grant: Grant; modules: typeof compiled };
for (const [key, module] of modules) compiled.set(key, module);
const instance = new Instance(grant);
const toolbox = instance.call((guest) => openToolbox(guest, grant));

parentPort?.on('message', ([name, args]: [string, string]) => {
  const draft = WRITING_TOOLS.includes(name) && instance.call(() => toolbox.draft(name, args));
  if (draft) dress(grant, draft);
  parentPort?.postMessage(instance.call(() => toolbox.call(name, args)));
});
