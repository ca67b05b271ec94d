// Preopens, made from the shim's descriptors.

import { join } from 'node:path';
import { createFilesystem } from '@bytecodealliance/preview2-shim/filesystem';
import type { Mount } from '#contract';
import type { Footprint } from '../footprint.ts';
import { onceFree } from '../held.ts';

interface Descriptor {
  openAt(pathFlags: object, path: string, openFlags: object, flags: object): Descriptor;
  statAt(pathFlags: object, path: string): unknown;
  readDirectory(): unknown;
  renameAt(from: string, target: Descriptor, path: string): void;
  unlinkFileAt(path: string): void;
}

/** The shim has no read-only preopen, but a directory that was opened for reading passes on no right to change. */
export function preopen({ path, real, access }: Mount): Descriptor {
  const { preopens } = createFilesystem({ preopens: { [path]: real }, enableMutateDirectory: true });
  const [[root]] = preopens.getDirectories() as unknown as [[Descriptor]];
  const folder = root.openAt({}, '.', { directory: true }, { read: true, mutateDirectory: access === 'write' });
  const { renameAt, unlinkFileAt } = folder;
  folder.renameAt = (...names) => onceFree(() => renameAt.apply(folder, names));
  folder.unlinkFileAt = (name) => onceFree(() => unlinkFileAt.call(folder, name));
  return folder;
}

/** Gives the footprint, if there is one, of the call that is being made. */
export type Observer = () => Footprint | undefined;

/** Nothing is read or listed but through these methods, and the component replaces a file by renaming within its folder. */
export function observed(folder: Descriptor, real: string, observer: Observer): Descriptor {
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
