import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Board, Game, Seat } from '../../../api';
import { Disc } from '../boards/disc';
import { serverNow } from '../server/http';
import { soleSeat } from '../server/player';
import { classes } from '../ui/classes';
import { count } from '../words';

function formatSeconds(seconds: number): string {
  const [minutes, hours, days] = [60, 3600, 86_400].map((unit) => Math.floor(seconds / unit));
  if (days > 0) return `${days} d ${hours % 24} h`;
  if (hours > 0) return `${hours} h ${minutes % 60} min`;
  return `${minutes}:${String(seconds % 60).padStart(2, '0')}`;
}

function Clock({ deadline }: { deadline: string }): VNode {
  const [now, setNow] = useState(serverNow);
  useEffect(() => {
    const timer = setInterval(() => setNow(serverNow()), 250);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.round((Date.parse(deadline) - now) / 1000));
  return (
    <span class={classes('badge lit clock', { urgent: seconds <= 10 })} role="timer" aria-label="Time left">
      {formatSeconds(seconds)}
    </span>
  );
}

function progressOf(board: Board, seat: number): string | undefined {
  if (board.type === 'checkers') return count(board.pieces.filter((piece) => piece.seat === seat).length, 'piece');
  if (board.type !== 'snakes-and-ladders') return undefined;
  const { square, needsSix } = board.tokens[seat - 1];
  return needsSix ? 'needs a six' : square === 0 ? 'at the start' : `on ${square}`;
}

function notesOn(game: Game, board: Board, { seat, kind, playerId, left }: Seat): string {
  if (kind === 'open') return playerId ? 'invited' : '';
  const role = kind === 'bot' ? 'bot' : seat === soleSeat(game) && 'you';
  return [role, left ? 'out' : progressOf(board, seat)].filter(Boolean).join(' · ');
}

export function Players({ game, board }: { game: Game; board: Board }): VNode {
  return (
    <ul class="players" aria-label="Players">
      {game.players.map((player) => {
        const { seat, kind, playerId, name, left } = player;
        return (
          <li class={classes('player', { absent: kind === 'open' || left })} aria-current={seat === game.turn}>
            <Disc type={game.type} seat={seat} />
            <b class="clipped" title={name}>
              {kind === 'open' && !playerId ? 'Open seat' : name}
            </b>
            <span class="muted">{notesOn(game, board, player)}</span>
            {seat === game.turn && game.deadline && <Clock deadline={game.deadline} />}
            {seat === game.result?.winner && <span class="badge lit">Winner</span>}
          </li>
        );
      })}
    </ul>
  );
}
