import { crossTable, signed, standingsTable, type Report, type Table } from './report';

class Markup {
  constructor(readonly text: string) {}
}

type Content = string | number | Markup | readonly Content[];

function render(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (typeof content === 'object') return content.map(render).join('');
  return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Whatever is put into the template is escaped, unless it is markup from this same tag. */
const markup = (parts: TemplateStringsArray, ...values: readonly Content[]): Markup =>
  new Markup(String.raw({ raw: parts }, ...values.map(render)));

const STYLE = markup`
:root { color-scheme: light dark; font: 15px/1.45 system-ui, sans-serif; }
body { max-width: 64rem; margin: 2rem auto; padding: 0 1rem; }
h1, bdi { overflow-wrap: break-word; }
section { overflow-x: auto; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .3rem .6rem; border-bottom: 1px solid #8884; text-align: right; white-space: nowrap; }
bdi { display: block; overflow: hidden; }
tr > :nth-child(2), #games tr > :nth-child(n + 2) { text-align: left; white-space: normal; max-width: 16rem; }
#games tr > :nth-child(n + 2):not(:last-child) { max-width: 9rem; }
#ratings table { width: 100%; }
#ratings td:last-child { width: 60%; min-width: 12rem; padding: 0 1.5rem; }
svg { display: block; width: 100%; height: 2rem; overflow: visible; fill: #2f7fd1; stroke: #2f7fd1; stroke-width: 2; }
.axis { fill: currentColor; stroke: none; text-anchor: middle; font-size: .85rem; }
.grid { stroke: #8886; stroke-width: 1; }`;

const cells = (row: readonly string[]): Markup[] => row.map((cell) => markup`<td><bdi>${cell}</bdi></td>`);

const table = ({ head, rows }: Table): Markup => markup`<table>
<thead><tr>${head.map((cell) => markup`<th scope="col">${cell}</th>`)}</tr></thead>
<tbody>${rows.map((row) => markup`<tr>${cells(row)}</tr>\n`)}</tbody></table>`;

/** A row for each entrant: a dot at its rating, on a line as long as its interval. */
function plot({ standings }: Report): Markup {
  const widest = Math.max(...standings.flatMap(({ eloLow, eloHigh }) => [-eloLow, eloHigh]));
  const reach = 100 * Math.max(1, Math.ceil(widest / 100));
  const x = (elo: number): string => `${(50 + (50 * elo) / reach).toFixed(2)}%`;
  const ticks = [-reach, -reach / 2, 0, reach / 2, reach];
  const grid = ticks.map((tick) => markup`<line class="grid" x1="${x(tick)}" x2="${x(tick)}" y2="100%"/>`);
  const labels = ticks.map((tick) => markup`<text x="${x(tick)}" y="65%">${signed(tick)}</text>`);
  const rows = standings.map(
    ({ rank, name, elo, eloLow, eloHigh }) => markup`<tr>${cells([String(rank), name])}<td>
<svg role="img" aria-label="${signed(elo)}, from ${signed(eloLow)} to ${signed(eloHigh)}">${grid}
<line x1="${x(eloLow)}" x2="${x(eloHigh)}" y1="50%" y2="50%"/><circle cx="${x(elo)}" cy="50%" r="4"/></svg></td></tr>`,
  );
  return markup`<table>${rows}<tr><td></td><td>Elo</td><td><svg class="axis">${labels}</svg></td></tr></table>`;
}

/** The ids are left out: an id is the key to its game, and the page may be published. */
const gamesTable = ({ games }: Report): Table => ({
  head: ['#', 'First', 'Second', 'Winner', 'Ending', 'Opening', 'Moves'],
  rows: games.map(({ number, players, winner, reason, note, opening, moves }) => [
    String(number),
    ...players,
    winner ?? '(draw)',
    note ?? reason,
    opening,
    moves,
  ]),
});

export const makeHtml = (report: Report): string =>
  markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${report.title}</title>
<style>${STYLE}</style>
</head>
<body><main>
<h1>${report.title}</h1>
<p>${report.description}</p>
<section id="standings"><h2>Standings</h2>${table(standingsTable(report))}</section>
<section id="ratings"><h2>Ratings, with 95% intervals</h2>${plot(report)}</section>
<section id="cross-table"><h2>Cross table</h2>
<p>The points of each row against each column.</p>${table(crossTable(report))}</section>
<section id="games"><h2>Games</h2>${table(gamesTable(report))}</section>
</main></body>
</html>
`.text;
