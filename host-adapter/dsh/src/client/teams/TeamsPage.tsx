import { useState } from 'react';
import { TeamEditor } from '../editor/TeamEditor.tsx';
import { useVisit } from '../kit/useVisit.ts';
import { Categories } from './Categories.tsx';
import { TeamFileEditor } from './TeamFileEditor.tsx';
import { TeamList } from './TeamList.tsx';
import { EVERY_TEAM } from './useTeamSearch.ts';

export type Place = { page: 'list' | 'categories' } | { page: 'editor'; id?: string } | { page: 'file'; id: string };

export function TeamsPage() {
  const { place, key, go, amend } = useVisit<Place>('teams', { page: 'list' });
  const query = useState(EVERY_TEAM);
  const shared = { draftKey: key, onBack: () => go({ page: 'list' }) };
  switch (place.page) {
    case 'list':
      return <TeamList query={query} go={go} />;
    case 'categories':
      return <Categories onBack={shared.onBack} />;
    case 'editor':
      return <TeamEditor key={key} id={place.id} onSaved={(id) => amend({ page: 'editor', id })} {...shared} />;
    case 'file':
      return <TeamFileEditor key={key} id={place.id} onSaved={(id) => amend({ page: 'file', id })} {...shared} />;
  }
}
