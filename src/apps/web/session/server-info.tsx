import { createContext, type ComponentChildren, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { GameTypeList, Restriction } from '../../../client';
import { LoadFailure } from '../ui/failure';
import { useLoad } from '../ui/use-load';
import { client } from './client';
import { hasPlayer } from './player';

const CLOSED: Record<Restriction, string> = {
  players: 'On this server only the operator makes players. If you were given a token, enter it under “Me”.',
  games: 'On this server only the operator starts or imports games.',
  bots: 'On this server only the operator starts games against the computer.',
  analysis: 'The operator has turned off hints and reviews on this server.',
};

const Info = createContext<GameTypeList | null>(null);

/** Shows its children once the server has said what it offers. */
export function ServerInfo({ children }: { children: ComponentChildren }): VNode {
  const info = useLoad((request) => client.listGameTypes(request), []);
  return info.value ? <Info.Provider value={info.value}>{children}</Info.Provider> : <LoadFailure of={info} />;
}

export const useServerInfo = (): GameTypeList => useContext(Info)!;

/** The sentence to show in place of a control, if the operator has closed something that it needs. */
export function useClosed(...needs: (Restriction | false)[]): string | undefined {
  const { operatorOnly = [] } = useServerInfo();
  const isClosed = (need: Restriction): boolean => operatorOnly.includes(need) && !(need === 'players' && hasPlayer());
  const closed = needs.find((need) => need && isClosed(need));
  return closed ? CLOSED[closed] : undefined;
}
