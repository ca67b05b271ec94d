import { TeamEditor } from '../editor/TeamEditor.tsx';
import { useKept } from '../kit/useKept.ts';
import { Categories } from './Categories.tsx';
import { TeamFileEditor } from './TeamFileEditor.tsx';
import { TeamList } from './TeamList.tsx';

export type Place = { page: 'list' | 'categories' } | { page: 'editor'; id?: string } | { page: 'file'; id: string };

export function TeamsPage() {
  const [place, go] = useKept<Place>('teams.place', { page: 'list' });
  const back = () => go({ page: 'list' });
  switch (place.page) {
    case 'list':
      return <TeamList go={go} />;
    case 'categories':
      return <Categories onBack={back} />;
    case 'editor':
      return <TeamEditor id={place.id} onSaved={(id) => go({ page: 'editor', id })} onBack={back} />;
    case 'file':
      return <TeamFileEditor id={place.id} onSaved={(id) => go({ page: 'file', id })} onBack={back} />;
  }
}
