// All that the command needs. It is loaded only when a tournament is run.
export { lineUp, parseEntrant, parseEntrantsFile } from './entrants';
export { Progress } from './progress';
export { quickFetch } from './quick-fetch';
export { makeCsv, makeJson } from './reports/data';
export { makeHtml } from './reports/html';
export { showText } from './reports/text';
export { runTournament } from './run';
