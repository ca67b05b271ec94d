import { type KeyboardEvent, useLayoutEffect, useRef, useState } from 'react';
import { CheckIcon } from '../harness.ts';
import { Failure } from '../kit/Failure.tsx';
import { Loaded } from '../kit/Loaded.tsx';
import { SearchBox } from '../kit/SearchBox.tsx';
import { useAction } from '../kit/useAction.ts';
import { MoreTeams } from '../teams/MoreTeams.tsx';
import { TeamFilters } from '../teams/TeamFilters.tsx';
import { EVERY_TEAM, useTeamSearch } from '../teams/useTeamSearch.ts';
import { useCommonText } from '../text/common.ts';
import { useTeamsText } from '../text/teams.ts';

interface Props {
  conversation: string;
  selected: string | undefined;
  onSelected(): void;
  onClose(): void;
}

const TALLEST = 440;
const MARGIN = 16;

export function TeamMenu({ conversation, selected, onSelected, onClose }: Props) {
  const text = useTeamsText();
  const common = useCommonText();
  const search = useTeamSearch(useState(EVERY_TEAM));
  const action = useAction();
  const menu = useRef<HTMLDivElement>(null);
  const { listing, query } = search;

  useLayoutEffect(() => {
    if (!menu.current) return;
    // It opens upwards, and its height is fixed so that the search box stays put while the list shrinks.
    menu.current.style.height = `${Math.min(TALLEST, menu.current.getBoundingClientRect().bottom - MARGIN)}px`;
    menu.current.querySelector('input')?.focus();
  }, []);

  const select = (id: string | undefined) =>
    action.run((call) => call('team.select', { conversation, id }).then(onSelected));

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    if (event.nativeEvent.isComposing) return;
    const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('[type=search], [role=option]')];
    const at = stops.indexOf(event.target as HTMLElement);
    if (event.key === 'Escape') onClose();
    else if (at >= 0 && event.key === 'ArrowDown') stops[at + 1]?.focus();
    else if (at >= 0 && event.key === 'ArrowUp') stops[at - 1]?.focus();
    else if (at === 0 && event.key === 'Enter' && query.search) {
      // The list on show may still be that of an earlier keystroke.
      action.run(async (call) => {
        const [best] = (await call('team.list', { ...query, limit: 1 })).teams;
        if (best) await call('team.select', { conversation, id: best.id }).then(onSelected);
      });
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  const option = (id: string | undefined, name: string, about: string) => (
    <button key={id} type="button" role="option" aria-selected={id === selected} onClick={() => select(id)}>
      <span className="tc-grow">
        <span className="tc-clip">{name}</span>
        <small className="tc-clip">{about}</small>
      </span>
      {id === selected && <CheckIcon />}
    </button>
  );

  return (
    <div ref={menu} className="tc-menu" role="dialog" aria-label={text.picker} onKeyDown={onKeyDown}>
      <SearchBox
        label={text.search}
        value={query.search}
        count={listing.value && common.count(listing.value.matched, listing.value.total)}
        onChange={(words) => search.refine({ search: words })}
      />
      <div className="tc-row">
        <TeamFilters search={search} />
      </div>
      <Failure problem={action.problem} />
      <div className="tc-options">
        <div role="listbox" aria-label={common.teams}>
          {option(undefined, text.noTeam, text.noTeamHint)}
          {listing.value?.teams.map((team) => option(team.id, text.nameOf(team), text.summaryOf(team)))}
        </div>
        <Loaded query={listing}>
          {({ matched }) => matched === 0 && <p className="tc-loading">{text.noMatch}</p>}
        </Loaded>
        <MoreTeams search={search} />
      </div>
    </div>
  );
}
