import type { Game } from '../../../api';
import type { Task } from '../ui/use-task';

/** The table's one write at a time. */
export interface Writer extends Task {
  /** Runs a write on the latest version, and shows the game that it answers with. */
  readonly change: (write: (game: Game) => Promise<Game>) => void;
}

export interface ControlProps {
  readonly game: Game;
  readonly writer: Writer;
}
