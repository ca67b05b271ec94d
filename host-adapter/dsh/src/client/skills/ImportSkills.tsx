import { type ReactNode, useState } from 'react';
import type { SkillSource } from '../../pages/skill-source.ts';
import type { Call } from '../harness.ts';
import { Button } from '../harness.ts';
import { Failure } from '../kit/Failure.tsx';
import { FileButton } from '../kit/FileButton.tsx';
import { base64Of } from '../kit/files.ts';
import { PromptDialog } from '../kit/PromptDialog.tsx';
import { useAction } from '../kit/useAction.ts';
import { useSkillsText } from '../text/skills.ts';
import { type Candidates, ScanDialog } from './ScanDialog.tsx';

/** Reads only the files that the component asks for, so a whole repository can be picked. */
async function folderOf(call: Call, picked: File[]): Promise<SkillSource> {
  const listing = picked.map(({ webkitRelativePath: path, size }) => ({ path, size }));
  const wanted = new Set(await call('skill.wanted', { files: listing }));
  const read = async (file: File, index: number) => ({
    path: file.webkitRelativePath,
    size: file.size,
    content: wanted.has(index) ? await base64Of(file) : undefined,
  });
  return { files: await Promise.all(picked.map(read)) };
}

/** One byte past the limit is enough for the component to refuse a ZIP that is too large. */
async function archiveOf(call: Call, file: File): Promise<SkillSource> {
  return { archive: await base64Of(file.slice(0, (await call('skill.archive-limit', {})) + 1)) };
}

/** The three ways to bring skills in, at the end of a row that begins with `children`. */
export function ImportSkills({ onImported, children }: { onImported(): void; children: ReactNode }) {
  const text = useSkillsText();
  const action = useAction();
  const [askingPath, setAskingPath] = useState(false);
  const [candidates, setCandidates] = useState<Candidates>();

  async function scan(call: Call, label: string, source: SkillSource) {
    const folder =
      label
        .split(/[\\/]/)
        .findLast(Boolean)
        ?.replace(/\.(zip|skill)$/i, '') ?? '';
    setCandidates({ label, source, folder, scan: await call('skill.import', { source, folder, dryRun: true }) });
  }

  return (
    <>
      <div className="tc-row tc-wrap">
        {children}
        <span className="tc-row tc-end tc-tight">
          <FileButton
            label={text.importFolder}
            accept="folder"
            disabled={action.busy}
            onPick={(files) =>
              action.run(async (call) =>
                scan(call, files[0].webkitRelativePath.replace(/\/.*/s, ''), await folderOf(call, files)),
              )
            }
          />
          <FileButton
            label={text.importZip}
            accept=".zip,.skill"
            disabled={action.busy}
            onPick={([file]) => action.run(async (call) => scan(call, file.name, await archiveOf(call, file)))}
          />
          <Button variant="outline" size="sm" onClick={() => setAskingPath(true)}>
            {text.scanPath}
          </Button>
        </span>
      </div>
      <Failure problem={action.problem} />
      {askingPath && (
        <PromptDialog
          title={text.scanPath}
          label={text.path}
          hint={text.pathHint}
          verb={text.scan}
          onConfirm={(call, path) => scan(call, path, { path })}
          onClose={() => setAskingPath(false)}
        />
      )}
      {candidates && (
        <ScanDialog candidates={candidates} onImported={onImported} onClose={() => setCandidates(undefined)} />
      )}
    </>
  );
}
