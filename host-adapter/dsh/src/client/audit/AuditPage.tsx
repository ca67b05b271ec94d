import { Empty } from '../kit/Empty.tsx';
import { Loaded } from '../kit/Loaded.tsx';
import { Notice } from '../kit/Notice.tsx';
import { SelectField } from '../kit/SelectField.tsx';
import { useKept } from '../kit/useKept.ts';
import { useQuery } from '../kit/useQuery.ts';
import { useAuditText } from '../text/audit.ts';
import { useTeamsText } from '../text/teams.ts';
import { TeamAudit } from './TeamAudit.tsx';

/** No team's id. */
const OWN = '@conversation';

/** `conversation` is the one that is open. Its workspace and its access mode are the ceiling. */
export function AuditPage({ conversation }: { conversation: string | undefined }) {
  const text = useAuditText();
  const teamsText = useTeamsText();
  const listing = useQuery('team.list', { search: '' });
  const selected = useQuery('team.selected', { conversation: conversation ?? '' }).value?.preset;
  const [wanted, choose] = useKept<string | undefined>('audit.team', undefined);

  return (
    <>
      <p className="tc-muted">{text.intro}</p>
      <Loaded query={listing}>
        {({ teams }) => {
          const options = teams.map((team): [string, string] => [team.id, teamsText.nameOf(team)]);
          if (selected) options.unshift([OWN, text.thisConversation(selected.team.name)]);
          const [id] = options.find(([id]) => id === wanted) ?? options[0] ?? [];
          if (!id) return <Empty title={teamsText.emptyTitle} />;
          return (
            <>
              <SelectField label={text.team} options={options} value={id} onChange={choose} />
              {id === selected?.id && <Notice>{text.onlyAsRun}</Notice>}
              <TeamAudit key={id} team={id === OWN ? undefined : id} conversation={conversation} />
            </>
          );
        }}
      </Loaded>
    </>
  );
}
