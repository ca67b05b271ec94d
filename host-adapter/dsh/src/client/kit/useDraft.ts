import { useEffect, useState } from 'react';
import type { Problem } from '../../pages/protocol.ts';
import { type Call, problemOf } from '../harness.ts';
import { type Change, changes } from './changes.ts';
import { useAction } from './useAction.ts';
import { useKept } from './useKept.ts';

/** A document as it is stored, with whatever else is needed to save over it, such as its revision. */
interface Stored<Document> {
  document: Document;
}

interface Shelf<Base extends Stored<unknown>> {
  load(call: Call): Promise<Base>;
  save(call: Call, document: Base['document'], base: Base): Promise<Base>;
  /** Stores a draft whose original can no longer be loaded. */
  saveAnew(call: Call, document: Base['document'], base: Base): Promise<Base>;
}

export interface Draft<Base extends Stored<unknown>> {
  /** Absent until it has loaded. */
  state: { base: Base; document: Base['document'] } | undefined;
  dirty: boolean;
  action: ReturnType<typeof useAction>;
  /** After a stale save, what others have changed. */
  conflict: Change[] | undefined;
  /** After a failed save, why the original can no longer be loaded. */
  lost: Problem | undefined;
  edit(document: Base['document']): void;
  save(): void;
  /** Saves in spite of the conflict. */
  overwrite(): void;
  saveAnew(): void;
  /** Drops the draft for what is stored now. */
  reload(): void;
  /** Call on leaving the editor. */
  forget(): void;
}

/** Stages the edits to one document until they are saved. Under `key`, they outlive the editor. */
export function useDraft<Base extends Stored<unknown>>(key: string, shelf: Shelf<Base>): Draft<Base> {
  const [state, setState] = useKept<Draft<Base>['state']>(key, undefined);
  const [theirs, setTheirs] = useState<Base>();
  const [lost, setLost] = useState<Problem>();
  const action = useAction();
  const dirty = state !== undefined && differs(state.base.document, state.document);

  function settle() {
    setTheirs(undefined);
    setLost(undefined);
  }

  const reload = () =>
    action.run(async (call) => {
      const base = await shelf.load(call);
      setState({ base, document: base.document });
      settle();
    });

  const saveOver = (over: Base | undefined, save = shelf.save) =>
    action.run(async (call) => {
      if (!state || !over) return;
      try {
        const base = await save(call, state.document, over);
        // What was typed while the save was on its way stays.
        setState((now) => ({ base, document: now && now.document !== state.document ? now.document : base.document }));
        settle();
      } catch (error) {
        // Only a refusal says anything of the original. A lost connection does not.
        if (problemOf(error).code === 'failed' || save === shelf.saveAnew) throw error;
        settle();
        const stored = await shelf.load(call).catch((why) => setLost(problemOf(why)));
        if (stored && problemOf(error).code !== 'stale-revision') throw error;
        if (stored) setTheirs(stored);
      }
    });

  // biome-ignore lint/correctness/useExhaustiveDependencies: once for each document
  useEffect(() => void (dirty || reload()), [key]);

  return {
    state,
    dirty,
    action,
    conflict: state && theirs && changes(state.base.document, theirs.document),
    lost,
    edit: (document) => setState((now) => now && { ...now, document }),
    save: () => saveOver(state?.base),
    overwrite: () => saveOver(theirs),
    saveAnew: () => saveOver(state?.base, shelf.saveAnew),
    reload,
    forget: () => setState(undefined),
  };
}

function differs(saved: unknown, draft: unknown): boolean {
  const withoutBlanks = (_: string, value: unknown) => (value === '' ? undefined : value);
  return JSON.stringify(saved, withoutBlanks) !== JSON.stringify(draft, withoutBlanks);
}
