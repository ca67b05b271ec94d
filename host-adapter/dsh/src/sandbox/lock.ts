// The lock that the CLI takes: flock(2), or LockFileEx on Windows. The kernel releases it when its holder dies.

import { closeSync, openSync } from 'node:fs';
import { createRequire } from 'node:module';
import { constants } from 'node:os';
import { toNamespacedPath } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const LONGEST_PAUSE_MS = 25;

export interface Lock {
  release(): void;
}

type Koffi = typeof import('koffi');
type Take = (path: string, isShared: boolean) => Lock | undefined;
let take: Take | undefined;

function onUnix(koffi: Koffi): Take {
  const [LOCK_SH, LOCK_EX, LOCK_NB] = [1, 2, 4];
  const flock = koffi.load(null).func('int flock(int fd, int operation)');
  return (path, isShared) => {
    const fd = openSync(path, 'a');
    if (flock(fd, (isShared ? LOCK_SH : LOCK_EX) | LOCK_NB) === 0) return { release: () => closeSync(fd) };
    const errno = koffi.errno();
    closeSync(fd);
    if (errno === constants.errno.EWOULDBLOCK) return undefined;
    throw new Error(`${path}: cannot be locked (error ${errno})`);
  };
}

/** Node gives out no handle of its own files, so this opens one. */
function onWindows(koffi: Koffi): Take {
  const [GENERIC_READ, SHARE_ALL, OPEN_ALWAYS, AT_ONCE, EXCLUSIVE, WHOLE] = [0x80000000, 7, 4, 1, 2, 0xffffffff];
  const kernel = koffi.load('kernel32.dll');
  const open = kernel.func('intptr_t __stdcall CreateFileW(str16, uint32, uint32, void *, uint32, uint32, void *)');
  const lockFile = kernel.func('int __stdcall LockFileEx(intptr_t, uint32, uint32, uint32, uint32, void *)');
  const unlock = kernel.func('int __stdcall UnlockFile(intptr_t, uint32, uint32, uint32, uint32)');
  const close = kernel.func('int __stdcall CloseHandle(intptr_t)');
  return (path, isShared) => {
    const handle = open(toNamespacedPath(path), GENERIC_READ, SHARE_ALL, null, OPEN_ALWAYS, 0, null);
    if (Number(handle) === -1) throw new Error(`${path}: cannot be opened`);
    if (lockFile(handle, AT_ONCE | (isShared ? 0 : EXCLUSIVE), 0, WHOLE, WHOLE, Buffer.alloc(32))) {
      return {
        release() {
          unlock(handle, 0, 0, WHOLE, WHOLE);
          close(handle);
        },
      };
    }
    close(handle);
    return undefined;
  };
}

/** Takes the lock on the file `path`, or returns `undefined` if it is held, even by this process. */
export function tryLock(path: string, isShared = false): Lock | undefined {
  take ??= (process.platform === 'win32' ? onWindows : onUnix)(createRequire(import.meta.url)('koffi'));
  return take(path, isShared);
}

export function isLocked(path: string): boolean {
  const probe = tryLock(path, true);
  probe?.release();
  return !probe;
}

/** Waits for the lock. It polls: a blocking call would pin one of Node's four pool threads, and could not be aborted. */
export async function lock(path: string, signal?: AbortSignal): Promise<Lock> {
  for (let pause = 1; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    const held = tryLock(path);
    if (held) return held;
    await sleep(pause, undefined, { signal });
  }
}
