import type { ListedTeam } from '#contract';
import { CopyIcon, DownloadIcon, RefreshIcon, TrashIcon } from '../harness.ts';
import { Badge } from '../kit/Badge.tsx';
import { Card } from '../kit/Card.tsx';
import { IconButton } from '../kit/IconButton.tsx';
import { useCommonText } from '../text/common.ts';
import { useTeamsText } from '../text/teams.ts';
import { TeamOrigin } from './TeamOrigin.tsx';

interface Props {
  team: ListedTeam;
  category: string | undefined;
  onOpen(): void;
  onDuplicate(): void;
  onExport(): void;
  onAsk(about: 'delete' | 'restore'): void;
}

export function TeamListCard({ team, category, onOpen, onDuplicate, onExport, onAsk }: Props) {
  const text = useTeamsText();
  const common = useCommonText();
  const name = text.nameOf(team);
  const { origin, members, tags } = team;
  return (
    <Card
      title={name}
      badges={
        <>
          <TeamOrigin origin={origin} />
          {category && <Badge>{category}</Badge>}
        </>
      }
      description={text.summaryOf(team)}
      detail={<small className="tc-clip">{[text.memberCount(members.length), ...tags].join(' · ')}</small>}
      actions={
        <>
          {origin === 'edited' && (
            <IconButton icon={RefreshIcon} label={text.restoreNamed(name)} onClick={() => onAsk('restore')} />
          )}
          <IconButton icon={CopyIcon} label={text.duplicate(name)} onClick={onDuplicate} />
          <IconButton icon={DownloadIcon} label={text.export(name)} onClick={onExport} />
          <IconButton icon={TrashIcon} label={common.deleteNamed(name)} onClick={() => onAsk('delete')} />
        </>
      }
      onOpen={onOpen}
    />
  );
}
