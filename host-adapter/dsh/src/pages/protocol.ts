// What the browser and the plugin agree on. It is bundled into both, so it imports only types.

import type { Endpoints } from './index.ts';

export type Endpoint = keyof Endpoints;
export type Input<E extends Endpoint> = Parameters<Endpoints[E]> extends [infer Given] ? Given : Record<string, never>;
export type Output<E extends Endpoint> = Awaited<ReturnType<Endpoints[E]>>;

export interface Question {
  endpoint: Endpoint;
  input: unknown;
  /** Names a change. If the browser lost the answer and asks again under the same name, nothing is done twice. */
  once?: string;
}

export interface Problem {
  code: string;
  message: string;
}

/** Harness's own errors have a closed set of codes, so a problem travels inside a successful reply. */
export type Answer<T> = { value: T } | { problem: Problem };
