import { Screen } from '../../src/apps/terminal/screen';
import { makeCsv } from '../../src/apps/tournament/reports/data';
import { makeHtml } from '../../src/apps/tournament/reports/html';
import { rateStandings } from '../../src/apps/tournament/reports/report';
import { showText } from '../../src/apps/tournament/reports/text';

function reportOf(first: string, second: string, note?: string) {
  const game = { players: [first, second] as const, opening: '4 4', moves: '4 4 1', reason: 'adjudication', note };
  const games = [first, null].map((winner, index) => ({
    ...game,
    number: index + 1,
    id: 'id',
    winner,
    isForfeit: true,
  }));
  return { title: first, description: second, standings: rateStandings([first, second], games), games };
}

test('the tables line up with wide characters in a name', () => {
  let text = '';
  const output = { write: (more: string) => (text += more) };
  showText(reportOf('李小龙', 'bo'), new Screen(output, output, {}));
  expect(text.split('\n')).toEqual([
    'Rank  Name    Points  Won  Drawn  Lost  Forfeits  Elo  95% interval',
    expect.stringMatching(/^ {3}1 {2}李小龙 {5}1\.5 {4}1 {6}1 {5}0 {9}0 {2}\+74 {2}-\d+ to \+\d+$/),
    expect.stringMatching(/^ {3}2 {2}bo {9}0\.5 {4}0 {6}1 {5}1 {9}1 {2}-74 {2}-\d+ to \+\d+$/),
    '',
    '#  Name      1    2',
    '1  李小龙    -  1.5',
    '2  bo      0.5    -',
    '',
  ]);
});

test('a name in the CSV stays text', () => {
  expect(makeCsv(reportOf('+1+1', 'a;@b,"c"', '=A1')).split('\n')).toEqual([
    '\ufeffnumber,id,first,second,winner,reason,note,opening,moves',
    `1,id,'+1+1,"a;@b,""c""",'+1+1,adjudication,'=A1,4 4,4 4 1`,
    `2,id,'+1+1,"a;@b,""c""",,adjudication,'=A1,4 4,4 4 1`,
    '',
  ]);
});

test('names and notes add no markup to the page, which loads nothing', () => {
  const tagsOf = (page: string) => page.match(/<[^>]*>/g);
  const page = makeHtml(reportOf('</title><script>a()</script>', `"'><img src=x>&lt;`, '<b>'));
  expect(tagsOf(page)).toEqual(tagsOf(makeHtml(reportOf('ann', 'bob', 'note'))));
  expect(page).toContain('&#34;&#39;&#62;&#60;img src=x&#62;&#38;lt;');
  expect(tagsOf(page)?.join()).not.toMatch(/src=|href=|<script/);
});
