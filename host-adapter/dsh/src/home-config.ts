// The parts of the home's config.yaml that mean something here, so that one team file runs in both hosts.
// Addresses, keys and the dispatch route are Harness's own.

import { readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Provider } from '#contract';
import { messageOf, Problem } from './sandbox/problem.ts';

const VERSION = 1;

export interface HomeConfig {
  version?: number;
  aliases?: Record<string, string> | null;
  limits?: Record<string, number> | null;
  providers?: Record<string, Pick<Provider, 'prices'> | null> | null;
}

export function readHomeConfig(path: string): HomeConfig {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return {};
    if (!stats.isFile()) throw new Error('not a regular file');
    // Loaded here, since most homes have no such file and Harness's start need not pay for the parser.
    const yaml: typeof import('yaml') = createRequire(import.meta.url)('yaml');
    const config = yaml.parse(readFileSync(path, 'utf8'), { logLevel: 'error' }) ?? {};
    if (typeof config !== 'object' || Array.isArray(config)) throw new Error('expected a mapping of settings');
    if ((config.version ?? VERSION) !== VERSION) throw new Error(`this teamcell reads only version ${VERSION}`);
    return config;
  } catch (error) {
    // The parser's later lines quote the file, where someone may have pasted a key.
    throw new Problem('invalid', 'invalid-config', `${path}: ${messageOf(error).replace(/:?\n.*/s, '')}`);
  }
}
