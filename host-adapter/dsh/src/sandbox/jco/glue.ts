// The code that jco generates around the component.

import { type ImportObject, instantiate, type Root } from '#guest';
import { Problem } from '../problem.ts';

/**
 * For each export, the glue tries `WebAssembly.promising` and discards the result. Where that is missing, V8 parses the
 * whole glue again to word each error, which costs most of a second for every instance. Nothing here suspends.
 */
const WITHOUT_JSPI = Object.create(WebAssembly, { promising: { value: () => {} } });

export function start(coreModule: (name: string) => WebAssembly.Module, imports: object): Root {
  return instantiate(coreModule, imports as ImportObject, undefined, {
    shim: { globals: { WebAssembly: WITHOUT_JSPI } },
  });
}

/** Lets the instance be collected. */
export function stop(guest: Root): void {
  guest._util.stop();
}

/** The glue throws a result's error as the bare record. Anything else that it throws is a trap. */
export function problemIn(error: unknown): Problem | undefined {
  const record = error as Problem | undefined;
  return record?.kind && new Problem(record.kind, record.code, record.message);
}
