import { ChevronRightIcon } from '../harness.ts';

interface Props {
  /** Empty, or ending in `/`. Every one of `paths` begins with it. */
  folder: string;
  paths: string[];
  selected: string;
  onSelect(path: string): void;
}

export function FileTree({ folder, paths, selected, onSelect }: Props) {
  const entries = [...Map.groupBy(paths, (path) => path.slice(folder.length).replace(/\/.*/s, '/'))];
  const isFolder = (name: string) => name.endsWith('/');
  entries.sort(([a], [b]) => Number(isFolder(a)) - Number(isFolder(b)));
  return (
    <ul>
      {entries.map(([name, inside]) => (
        <li key={name}>
          {isFolder(name) ? (
            <details open>
              <summary>
                <ChevronRightIcon size={12} />
                <span className="tc-clip">{name.slice(0, -1)}</span>
              </summary>
              <FileTree folder={folder + name} paths={inside} selected={selected} onSelect={onSelect} />
            </details>
          ) : (
            <button
              type="button"
              className="tc-clip"
              title={name}
              aria-current={folder + name === selected}
              onClick={() => onSelect(folder + name)}
            >
              {name}
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}
