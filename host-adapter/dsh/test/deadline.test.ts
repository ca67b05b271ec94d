import assert from 'node:assert/strict';
import { test } from 'node:test';
import { withDeadline } from '../src/sandbox/deadline.ts';

/** `(module (func (export "f") (loop (br 0))))` */
const SPIN = Buffer.from('0061736d0100000001040160000003020100070501016600000a0901070003400c000b0b', 'hex');

test('a call into WebAssembly that never returns is ended, and later calls work', () => {
  const { f } = new WebAssembly.Instance(new WebAssembly.Module(SPIN)).exports;
  assert.throws(() => withDeadline(50, f as () => void), /past its deadline of 50 ms/);
  assert.equal(
    withDeadline(60_000, () => 7),
    7,
  );
});
