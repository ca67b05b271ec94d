// All that an instance can import: its preopens, the clocks and random bytes. It gets no environment, standard input
// or network, and cannot end the process.

import { randomBytes } from 'node:crypto';
import { types } from '@bytecodealliance/preview2-shim/filesystem';
import type { Mount } from '#contract';
import { InputStream, IoError, OutputStream, Pollable } from './jco/direct-io.ts';
import { type Observer, observed, preopen } from './jco/folders.ts';

export function wasi(mounts: Mount[], print: (bytes: Uint8Array) => void, observer?: Observer): object {
  const open = (mount: Mount) => (observer ? observed(preopen(mount), mount.real, observer) : preopen(mount));
  const randomU64 = () => randomBytes(8).readBigUInt64LE();
  const randomList = (length: bigint) => randomBytes(Number(length));
  const absent = () => undefined;
  return {
    'teamcell:plugin/types': {},
    'wasi:cli/environment': { getEnvironment: () => [], getArguments: () => [], initialCwd: absent },
    'wasi:cli/exit': {
      exit() {
        throw new Error('it tried to exit');
      },
    },
    'wasi:cli/stdin': { getStdin: () => new InputStream(() => 0) },
    'wasi:cli/stdout': { getStdout: () => new OutputStream(absent) },
    'wasi:cli/stderr': { getStderr: () => new OutputStream(print) },
    'wasi:cli/terminal-input': { TerminalInput: class {} },
    'wasi:cli/terminal-output': { TerminalOutput: class {} },
    'wasi:cli/terminal-stdin': { getTerminalStdin: absent },
    'wasi:cli/terminal-stdout': { getTerminalStdout: absent },
    'wasi:cli/terminal-stderr': { getTerminalStderr: absent },
    'wasi:clocks/monotonic-clock': {
      now: () => process.hrtime.bigint(),
      subscribeDuration: () => new Pollable(),
      subscribeInstant: () => new Pollable(),
    },
    'wasi:clocks/wall-clock': {
      now() {
        const ms = Date.now();
        return { seconds: BigInt(Math.floor(ms / 1000)), nanoseconds: (ms % 1000) * 1e6 };
      },
    },
    'wasi:filesystem/preopens': { getDirectories: () => mounts.map((mount) => [open(mount), mount.path]) },
    'wasi:filesystem/types': types,
    'wasi:io/error': { Error: IoError },
    'wasi:io/poll': { Pollable, poll: (all: Pollable[]) => Uint32Array.from(all.keys()) },
    'wasi:io/streams': { InputStream, OutputStream },
    'wasi:random/random': { getRandomBytes: randomList, getRandomU64: randomU64 },
    'wasi:random/insecure-seed': { insecureSeed: () => [randomU64(), randomU64()] },
  };
}
