// All that an instance can import: its preopens, the clocks and random bytes. It gets no environment, standard input
// or network, and cannot end the process.

import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { createFilesystem, types } from '@bytecodealliance/preview2-shim/filesystem';
import { InputStream, IoError, OutputStream, Pollable } from './direct-io.ts';
import type { Footprint } from './footprint.ts';
import type { Mount } from './grant.ts';

interface Descriptor {
  openAt(pathFlags: object, path: string, openFlags: object, flags: object): Descriptor;
  statAt(pathFlags: object, path: string): unknown;
  readDirectory(): unknown;
  renameAt(from: string, target: Descriptor, path: string): void;
}

/** The shim has no read-only preopen, but a directory that was opened for reading passes on no right to change. */
function preopen({ path, real, access }: Mount): Descriptor {
  const { preopens } = createFilesystem({ preopens: { [path]: real }, enableMutateDirectory: true });
  const [[root]] = preopens.getDirectories() as unknown as [[Descriptor]];
  return root.openAt({}, '.', { directory: true }, { read: true, mutateDirectory: access === 'write' });
}

/** Gives the footprint, if there is one, of the call that is being made. */
export type Observer = () => Footprint | undefined;

/** Nothing is read or listed but through these methods, and the component replaces a file by renaming within its folder. */
function observed(folder: Descriptor, real: string, observer: Observer): Descriptor {
  const { openAt, statAt, readDirectory, renameAt } = folder;
  folder.openAt = (pathFlags, path, ...flags) => {
    observer()?.beforeRead(join(real, path));
    return observed(openAt.call(folder, pathFlags, path, ...flags), join(real, path), observer);
  };
  folder.statAt = (pathFlags, path) => {
    observer()?.beforeRead(join(real, path));
    return statAt.call(folder, pathFlags, path);
  };
  folder.readDirectory = () => {
    observer()?.beforeRead(`${real}/`);
    return readDirectory.call(folder);
  };
  folder.renameAt = (from, target, path) => {
    renameAt.call(folder, from, target, path);
    observer()?.afterReplace(join(real, path));
  };
  return folder;
}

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
