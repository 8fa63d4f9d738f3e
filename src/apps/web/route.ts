import { useLayoutEffect, useState } from 'preact/hooks';

/** Routes live in the hash, so that any static server can serve the client. */
export const links = {
  home: '#/',
  archive: '#/archive',
  newGame: (type: string, fen?: string): string => `#/new/${type}${fen ? `/${fen}` : ''}`,
  game: (id: string): string => `#/games/${id}`,
};

export const goTo = (link: string): void => location.assign(link);

export function useRoute(): string {
  const [route, setRoute] = useState(location.hash);
  useLayoutEffect(() => {
    const follow = (): void => {
      setRoute(location.hash);
      scrollTo(0, 0);
    };
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return route;
}
