import { useState } from 'react';

import type { Output } from '../../pages/protocol.ts';
import { Button, PlusIcon, TrashIcon } from '../harness.ts';
import { Badge } from '../kit/Badge.tsx';
import { Card } from '../kit/Card.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { Empty } from '../kit/Empty.tsx';
import { Failure } from '../kit/Failure.tsx';
import { FileButton } from '../kit/FileButton.tsx';
import { download, textOf } from '../kit/files.ts';
import { IconButton } from '../kit/IconButton.tsx';
import { Loaded } from '../kit/Loaded.tsx';
import { Notice } from '../kit/Notice.tsx';
import { SearchBox } from '../kit/SearchBox.tsx';
import { useAction } from '../kit/useAction.ts';
import { useCommonText } from '../text/common.ts';
import { useProblemText } from '../text/problems.ts';
import { useTeamsText } from '../text/teams.ts';
import { DeletedTeams } from './DeletedTeams.tsx';
import { DeleteTeamDialog, type Named } from './DeleteTeamDialog.tsx';
import { ImportDialog } from './ImportDialog.tsx';
import { MoreTeams } from './MoreTeams.tsx';
import { RestoreDialog } from './RestoreDialog.tsx';
import { TeamFilters } from './TeamFilters.tsx';
import { TeamListCard } from './TeamListCard.tsx';
import type { Place } from './TeamsPage.tsx';
import { type QueryState, useTeamSearch } from './useTeamSearch.ts';

type Asking =
  | { about: 'delete' | 'restore'; team: Named }
  | { about: 'import'; file: string; text: string }
  | { about: 'export'; exported: Output<'team.export'> };

export function TeamList({ query, go }: { query: QueryState; go(place: Place): void }) {
  const text = useTeamsText();
  const common = useCommonText();
  const search = useTeamSearch(query);
  const say = useProblemText();
  const action = useAction();
  const [asking, ask] = useState<Asking>();
  const { listing } = search;
  const close = () => ask(undefined);
  const edit = (id?: string) => go({ page: 'editor', id });

  const exportTeam = (id: string) =>
    action.run(async (call) => {
      const exported = await call('team.export', { id });
      download(exported.fileName, exported.text);
      if (exported.leftOut.length > 0) ask({ about: 'export', exported });
    });

  return (
    <>
      <div className="tc-row">
        <SearchBox
          label={text.search}
          value={search.query.search}
          count={listing.value && common.count(listing.value.matched, listing.value.total)}
          onChange={(words) => search.refine({ search: words })}
        />
        <Button variant="primary" icon={<PlusIcon />} onClick={() => edit()}>
          {text.newTeam}
        </Button>
      </div>
      <div className="tc-row tc-wrap">
        <TeamFilters search={search} />
        <span className="tc-end tc-row">
          <Button variant="outline" size="sm" onClick={() => go({ page: 'categories' })}>
            {text.categories}
          </Button>
          <FileButton
            label={text.import}
            accept=".json,.yaml,.yml"
            onPick={([file]) =>
              action.run(async () => ask({ about: 'import', file: file.name, text: await textOf(file) }))
            }
          />
        </span>
      </div>
      <Failure problem={action.problem} />
      <Loaded query={listing}>
        {({ teams, total, categories, deleted, diagnostics }) => (
          <>
            {diagnostics.some(({ id }) => !id) && (
              <Notice tone="warning" items={diagnostics.filter(({ id }) => !id).map(say)} />
            )}
            <ul className="tc-cards">
              {diagnostics.map(
                ({ id, file, ...problem }) =>
                  id && (
                    <Card
                      key={file}
                      title={id}
                      badges={<Badge tone="red">{common.broken}</Badge>}
                      detail={<span className="tc-muted tc-lines">{say(problem)}</span>}
                      actions={
                        <IconButton
                          icon={TrashIcon}
                          label={common.deleteNamed(id)}
                          onClick={() => ask({ about: 'delete', team: { id, name: id, origin: 'custom' } })}
                        />
                      }
                      onOpen={() => go({ page: 'file', id })}
                    />
                  ),
              )}
              {teams.map((team) => (
                <TeamListCard
                  key={team.id}
                  team={team}
                  category={categories.find(({ id }) => id === team.category)?.name}
                  onOpen={() => edit(team.id)}
                  onDuplicate={() =>
                    action.run(async (call) => edit((await call('team.duplicate', { id: team.id })).id))
                  }
                  onExport={() => exportTeam(team.id)}
                  onAsk={(about) => ask({ about, team: { ...team, name: text.nameOf(team) } })}
                />
              ))}
            </ul>
            {teams.length === 0 && total > 0 && <Empty title={text.noMatch} hint={text.noMatchHint} />}
            {total === 0 && <Empty title={text.emptyTitle} hint={text.emptyHint} />}
            <MoreTeams search={search} />
            {deleted.length > 0 && <DeletedTeams ids={deleted} onRestored={listing.reload} />}
          </>
        )}
      </Loaded>
      {asking?.about === 'delete' && <DeleteTeamDialog team={asking.team} onDone={listing.reload} onClose={close} />}
      {asking?.about === 'restore' && <RestoreDialog {...asking.team} onDone={listing.reload} onClose={close} />}
      {asking?.about === 'import' && (
        <ImportDialog file={asking.file} content={asking.text} onImported={edit} onClose={close} />
      )}
      {asking?.about === 'export' && (
        <Dialog title={text.exported(asking.exported.fileName)} onClose={close}>
          <Notice title={text.leftOut} items={asking.exported.leftOut} />
        </Dialog>
      )}
    </>
  );
}
