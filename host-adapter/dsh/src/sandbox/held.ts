// Windows neither replaces nor removes a file that another program has open, as git and virus scanners often do for a moment.

const PATIENCE_MS = 2000;
const PAUSE_MS = 10;
/** As Node and as WASI say it. */
const HELD: unknown[] = ['EPERM', 'EACCES', 'EBUSY', 'not-permitted', 'access', 'busy'];

/** Makes a change. On Windows it is tried again, for a while, as long as the file is held. */
export function onceFree(change: () => void, platform = process.platform): void {
  for (const end = performance.now() + PATIENCE_MS; ; ) {
    try {
      change();
      return;
    } catch (error) {
      const code = error instanceof Error ? (error as NodeJS.ErrnoException).code : error;
      if (platform !== 'win32' || !HELD.includes(code) || performance.now() > end) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
    }
  }
}
