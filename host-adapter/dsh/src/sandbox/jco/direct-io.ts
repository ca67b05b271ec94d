// The shim's filesystem confines paths, and leaves open files to a transport. Its own transport makes a round trip to
// another thread for every call, which costs milliseconds a file, and ends the process on an error that it does not
// expect. The build puts this module in its place: the same calls, made on the calling thread.

import * as fs from 'node:fs';
import * as calls from '#shim-calls';

const CHUNK_BYTES = 1 << 20;
const NO_SPACE: Record<string, string> = { ENOSPC: 'insufficient-space', EDQUOT: 'quota', EFBIG: 'file-too-large' };

/** The shim's id for an open file. Closing it twice must not close whatever has reused the descriptor. */
interface OpenFile {
  fd: number;
}

interface Position {
  descriptorId: OpenFile;
  offset: bigint;
}

/** The parts of a call's payload, of which each call has a few. */
interface Payload {
  path: string;
  flags: number;
  length: number;
  offset: number;
  buffer: Uint8Array;
}

export function ioCall(call: number, file: OpenFile, payload: Payload & number): unknown {
  switch (call) {
    case calls.FILESYSTEM_DESCRIPTOR_OPEN: {
      // Opening a FIFO would otherwise block the thread where no deadline can reach it.
      const fd = fs.openSync(payload.path, payload.flags | fs.constants.O_NONBLOCK);
      return { id: { fd }, type: typeOf(fs.fstatSync(fd)) };
    }
    case calls.FILESYSTEM_DESCRIPTOR_CLOSE:
      fs.closeSync(file.fd);
      file.fd = -1;
      return;
    case calls.FILESYSTEM_DESCRIPTOR_GET_TYPE:
      return typeOf(fs.fstatSync(file.fd));
    case calls.FILESYSTEM_DESCRIPTOR_STAT: {
      const stats = fs.fstatSync(file.fd, { bigint: true });
      return Object.assign(stats, { type: typeOf(stats) });
    }
    case calls.FILESYSTEM_DESCRIPTOR_METADATA_HASH: {
      const stats = fs.fstatSync(file.fd, { bigint: true });
      return { upper: stats.mtimeNs, lower: stats.ino };
    }
    case calls.FILESYSTEM_DESCRIPTOR_READ:
      try {
        const buffer = new Uint8Array(Math.min(payload.length, CHUNK_BYTES));
        const count = fs.readSync(file.fd, buffer, 0, buffer.length, payload.offset);
        return { bytes: buffer.subarray(0, count), eof: count === 0 };
      } catch {
        // The shim passes on what this call and the next throw as it is.
        throw 'io';
      }
    case calls.FILESYSTEM_DESCRIPTOR_WRITE:
      try {
        return fs.writeSync(file.fd, payload.buffer, 0, payload.buffer.length, payload.offset);
      } catch (error) {
        throw NO_SPACE[(error as NodeJS.ErrnoException).code ?? ''] ?? 'io';
      }
    case calls.FILESYSTEM_DESCRIPTOR_SYNC:
    case calls.FILESYSTEM_DESCRIPTOR_SYNC_DATA:
      return fs.fsyncSync(file.fd);
    case calls.FILESYSTEM_DESCRIPTOR_SET_SIZE:
      return fs.ftruncateSync(file.fd, payload);
    case calls.INPUT_STREAM_CREATE | calls.FILE:
    case calls.OUTPUT_STREAM_CREATE | calls.FILE:
      return payload;
    default:
      throw Object.assign(new Error(`file call ${call} is not supported`), { code: 'ENOTSUP' });
  }
}

function typeOf(stats: fs.Stats | fs.BigIntStats): string {
  if (stats.isFile()) return 'regular-file';
  return stats.isDirectory() ? 'directory' : 'unknown';
}

/** `wasi:io/error`. The shim maps `payload` to an error code. */
export class IoError {
  readonly payload: unknown;

  constructor(payload: unknown) {
    this.payload = payload;
  }

  toDebugString(): string {
    return String(this.payload);
  }
}

/** Files and captured output are always ready. */
export class Pollable {
  ready(): boolean {
    return true;
  }

  block(): void {}
}

function streaming<T>(operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    throw { tag: 'last-operation-failed', val: new IoError(error) };
  }
}

export class InputStream {
  readonly #fill: (buffer: Uint8Array) => number;

  constructor(fill: (buffer: Uint8Array) => number) {
    this.#fill = fill;
  }

  read(length: bigint): Uint8Array {
    const buffer = new Uint8Array(Math.min(Number(length), CHUNK_BYTES));
    const count = streaming(() => this.#fill(buffer));
    if (count === 0 && length > 0n) throw { tag: 'closed' };
    return buffer.subarray(0, count);
  }

  blockingRead(length: bigint): Uint8Array {
    return this.read(length);
  }

  subscribe(): Pollable {
    return new Pollable();
  }
}

export class OutputStream {
  readonly #drain: (bytes: Uint8Array) => void;

  constructor(drain: (bytes: Uint8Array) => void) {
    this.#drain = drain;
  }

  checkWrite(): bigint {
    return BigInt(CHUNK_BYTES);
  }

  write(bytes: Uint8Array): void {
    streaming(() => this.#drain(bytes));
  }

  blockingWriteAndFlush(bytes: Uint8Array): void {
    this.write(bytes);
  }

  flush(): void {}

  blockingFlush(): void {}

  subscribe(): Pollable {
    return new Pollable();
  }
}

export function inputStreamCreate(_kind: number, { descriptorId: file, offset }: Position): InputStream {
  let position = Number(offset);
  return new InputStream((buffer) => {
    const count = fs.readSync(file.fd, buffer, 0, buffer.length, position);
    position += count;
    return count;
  });
}

export function outputStreamCreate(_kind: number, { descriptorId: file, offset }: Position): OutputStream {
  let position = Number(offset);
  return new OutputStream((bytes) => {
    for (let done = 0; done < bytes.length; ) {
      done += fs.writeSync(file.fd, bytes, done, bytes.length - done, position + done);
    }
    position += bytes.length;
  });
}

/** Closes what an instance held when it trapped. */
const abandoned = new FinalizationRegistry<() => void>((dispose) => dispose());

export function registerDispose<T>(resource: object, _parent: null, id: T, dispose: (id: T) => void): () => void {
  const finalizer = () => dispose(id);
  abandoned.register(resource, finalizer, finalizer);
  return finalizer;
}

export function earlyDispose(finalizer: () => void): void {
  abandoned.unregister(finalizer);
  finalizer();
}
