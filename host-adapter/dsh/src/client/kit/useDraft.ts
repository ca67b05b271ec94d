import { useEffect } from 'react';
import type { Problem } from '../../pages/protocol.ts';
import { type Call, problemOf } from '../harness.ts';
import { type Change, changes } from './changes.ts';
import { useAction } from './useAction.ts';
import { useKept } from './useKept.ts';

/** A document as it is stored, with whatever else is needed to save over it, such as its revision. */
interface Stored<Document> {
  document: Document;
}

export interface Shelf<Base extends Stored<unknown>> {
  load(call: Call): Promise<Base>;
  save(call: Call, document: Base['document'], base: Base): Promise<Base>;
  /** Stores a draft whose original can no longer be loaded. */
  saveAnew(call: Call, document: Base['document'], base: Base): Promise<Base>;
}

export interface Draft<Base extends Stored<unknown>> {
  /** Absent until it has loaded. `unsure` is what a save held whose answer was lost. */
  state: { base: Base; document: Base['document']; unsure?: Base['document'] } | undefined;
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

/** Stages the edits to one document until they are saved. Under `key`, which no other document may have, they outlive the editor. */
export function useDraft<Base extends Stored<unknown>>(key: string, shelf: Shelf<Base>): Draft<Base> {
  const [state, setState] = useKept<Draft<Base>['state']>(key, undefined);
  const [{ theirs, lost }, setTrouble] = useKept<{ theirs?: Base; lost?: Problem }>(`${key} trouble`, CALM);
  const action = useAction();
  const dirty = isDirty(state);

  const load = (keepsEdits: boolean) =>
    action.runAnyway(async (call) => {
      const base = await shelf.load(call);
      setState((now) => (keepsEdits && isDirty(now) ? now : { base, document: base.document }));
      setTrouble(CALM);
    });

  const saveOver = (stored: Base | undefined, save = shelf.save) =>
    action.run(async (call) => {
      if (!state || !stored) return;
      const { document, unsure } = state;
      let [over, sent] = [stored, unsure ?? document];
      try {
        // A save whose answer was lost may have been made, so this one goes on top of it.
        if (sent !== document)
          over = await save(call, sent, over).catch((error) => (isUnanswered(error) ? Promise.reject(error) : over));
        sent = document;
        const base = await save(call, document, over);
        // What was typed while the save was on its way stays.
        setState((now) => now && { base, document: now.document !== document ? now.document : base.document });
        setTrouble(CALM);
      } catch (error) {
        const base = over === stored ? state.base : over;
        setState((now) => now && { ...now, base, unsure: isUnanswered(error) ? sent : undefined });
        // Only a refusal says anything of the original.
        if (isUnanswered(error) || save === shelf.saveAnew) throw error;
        setTrouble(CALM);
        const theirs = await shelf.load(call).catch((why) => setTrouble({ lost: problemOf(why) }));
        if (theirs && problemOf(error).code !== 'stale-revision') throw error;
        if (theirs) setTrouble({ theirs });
      }
    });

  // biome-ignore lint/correctness/useExhaustiveDependencies: once for each document
  useEffect(() => void (dirty || load(true)), [key]);

  return {
    state,
    dirty,
    action,
    conflict: state && theirs && changes(state.base.document, theirs.document),
    lost,
    edit(document) {
      action.clear();
      setState((now) => now && { ...now, document });
    },
    save: () => saveOver(state?.base),
    overwrite: () => saveOver(theirs),
    saveAnew: () => saveOver(state?.base, shelf.saveAnew),
    reload: () => load(false),
    forget() {
      setState(undefined);
      setTrouble(CALM);
    },
  };
}

const CALM = {};
const isUnanswered = (error: unknown) => problemOf(error).code === 'unanswered';
const isDirty = (state: Draft<Stored<unknown>>['state']) =>
  state !== undefined && differs(state.base.document, state.document);

function differs(saved: unknown, draft: unknown): boolean {
  const withoutBlanks = (_: string, value: unknown) => (value === '' ? undefined : value);
  return JSON.stringify(saved, withoutBlanks) !== JSON.stringify(draft, withoutBlanks);
}
