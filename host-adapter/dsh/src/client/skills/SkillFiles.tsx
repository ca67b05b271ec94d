import { useState } from 'react';
import type { SkillDetail } from '#contract';
import type { Call } from '../harness.ts';
import { PlusIcon, TrashIcon } from '../harness.ts';
import { CodeField } from '../kit/CodeField.tsx';
import { ConfirmDialog } from '../kit/ConfirmDialog.tsx';
import { Empty } from '../kit/Empty.tsx';
import { IconButton } from '../kit/IconButton.tsx';
import { Opening } from '../kit/Opening.tsx';
import { PromptDialog } from '../kit/PromptDialog.tsx';
import { SaveBar } from '../kit/SaveBar.tsx';
import { useCommonText } from '../text/common.ts';
import { useSkillsText } from '../text/skills.ts';
import { FileTree } from './FileTree.tsx';
import { type FileDraft, MAIN_FILE } from './useFileDraft.ts';

export function SkillFiles({ skill, file, onChange }: { skill: SkillDetail; file: FileDraft; onChange(): void }) {
  const text = useSkillsText();
  const common = useCommonText();
  const [asking, ask] = useState<'new' | 'delete'>();
  const { name, digest: seen, files, editable } = skill;
  const { path, open, draft } = file;
  const content = draft.state?.document.text;

  async function create(call: Call, path: string) {
    const added = await call('skill.add-file', { name, path, text: '' }).finally(onChange);
    open(added.path);
  }

  async function remove(call: Call) {
    await call('skill.write', { name, seen, path }).finally(onChange);
    draft.forget();
    open(MAIN_FILE);
  }

  return (
    <>
      <div className="tc-files">
        <nav aria-label={text.files}>
          <header className="tc-row">
            <h4 className="tc-grow">{text.files}</h4>
            {editable && (
              <IconButton icon={PlusIcon} label={text.newFile} disabled={draft.dirty} onClick={() => ask('new')} />
            )}
          </header>
          <fieldset disabled={draft.dirty} title={draft.dirty ? text.saveFirst : undefined}>
            <FileTree folder="" paths={files.map((file) => file.path)} selected={path} onSelect={open} />
          </fieldset>
        </nav>
        <div>
          <header className="tc-row">
            <code className="tc-grow tc-clip">{path}</code>
            {editable && path !== MAIN_FILE && (
              <IconButton icon={TrashIcon} label={common.deleteNamed(path)} onClick={() => ask('delete')} />
            )}
          </header>
          {content === undefined && <Opening draft={draft} />}
          {content === null && <Empty title={text.notText(files.find((file) => file.path === path)?.size ?? 0)} />}
          {typeof content === 'string' && (
            <CodeField label={path} value={content} onChange={editable ? (text) => draft.edit({ text }) : undefined} />
          )}
        </div>
      </div>
      {editable ? <SaveBar draft={draft} /> : <small>{text.readOnly}</small>}
      {asking === 'new' && (
        <PromptDialog
          title={text.newFile}
          label={text.filePath}
          verb={common.add}
          onConfirm={create}
          onClose={() => ask(undefined)}
        />
      )}
      {asking === 'delete' && (
        <ConfirmDialog
          title={common.deleteTitle(path)}
          verb={common.delete}
          danger
          onConfirm={remove}
          onClose={() => ask(undefined)}
        >
          <p>{text.deleteFileBody}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
