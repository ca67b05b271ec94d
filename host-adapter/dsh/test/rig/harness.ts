// The Harness under test. HARNESS names one of the package's `testedOnHarness`, and by default it is the newest.

import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { PACKAGE } from '../../scripts/paths.ts';

export const VERSION = process.env.HARNESS ?? manifest.testedOnHarness.at(-1) ?? '';
if (!manifest.testedOnHarness.includes(VERSION)) throw new Error(`HARNESS is one of ${manifest.testedOnHarness}`);

export const IS_OLD = VERSION.startsWith('0.1.');
/** Options for a test of what only Harness 0.2 offers. */
export const ONLY_NEW = { skip: IS_OLD && 'Harness 0.1 has no such thing' };

const installed = (path: string) => realpathSync(join(PACKAGE, 'node_modules', path));

/** The program and the arguments of `dsh ...args`. */
export function dsh(...args: string[]): [string, string[]] {
  if (IS_OLD) return [process.execPath, [installed('@deepseek-ai/dsh/lib/bin.js'), ...args]];
  return [installed('.harness-runtime/bin/dsh'), args];
}

const OUTBOUND = ['session-telemetry-otel', 'web-search-deepseek', 'session-title-llm'];
const NEWLY_OUTBOUND = [
  ...['web-deepseek-api', 'web-fetch-http', 'session-log-deepseek', 'plugin-package-inventory-deepseek'],
  ...['llm-deepseek-account', 'deepseek-account'],
];
const WEB_OUTBOUND = ['account-controller', 'ui-settings-account'];

const disabled = (ids: string[]) => ids.map((id) => ({ id, disabled: true }));

/** Turns off what would call out, other than to the model. On 0.2, also lets a subagent start one, as on 0.1. */
export const ROWS = IS_OLD
  ? disabled(OUTBOUND)
  : [...disabled([...OUTBOUND, ...NEWLY_OUTBOUND]), { id: 'subagent', config: { maxDepth: 3 } }];

/** The same for the web profile, whose welcome notice is also marked as read. */
export const WEB_ROWS = IS_OLD
  ? []
  : [...disabled(WEB_OUTBOUND), { id: 'ui-settings-general', config: { welcomeNoticeVersion: '2026-09-28.1' } }];

/** The agent preset in which a model calls tools from code. */
export const CODE_PRESET = IS_OLD ? 'code' : 'ptc';
