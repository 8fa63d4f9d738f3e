import { lineUp, parseEntrant, parseEntrantsFile } from '../../src/apps/tournament/entrants';
import { chooseOpenings, randomOpenings } from '../../src/apps/tournament/openings';
import { startPosition } from '../../src/engine';

const LEVELS = ['easy', 'hard'] as const;

describe('entrants', () => {
  test.each([
    ['ann=python3 ann.py --depth=3', { name: 'ann', kind: 'command', command: 'python3 ann.py --depth=3' }],
    [' Jose\u0301 Li = Bot: HARD ', { name: 'José Li', kind: 'bot', level: 'hard' }],
    ['A\u00a0B=node\u00a0b.mjs', { name: 'A B', kind: 'command', command: 'node b.mjs' }],
    ['far=player:k3J9', { name: 'far', kind: 'player', playerId: 'k3J9' }],
  ])('%s', (text, entrant) => expect(parseEntrant(text, LEVELS)).toEqual(entrant));

  test.each([
    ['ann', /line 3: "ann" is not an entrant/],
    ['ann=', /line 3: "ann=" is not an entrant/],
    ['=./ann', /line 3: "=.\/ann" is not an entrant/],
    ['"ann=python3 ann.py"', /line 3: Leave out the quotes/],
    ['ann=bot:best', /line 3: ann: there is no level "best". The levels are easy, hard/],
    ['ann=player:', /line 3: ann: "" is not a player's id/],
    ['a\x1b[2Jb=./ann', /line 3: .*no control characters/],
    [`${'a'.repeat(81)}=./ann`, /line 3: .*at most 80/],
  ])('a bad line is named: %j', (line, message) => {
    expect(() => parseEntrantsFile(`# The class\r\n\r\n${line}\r\n`, LEVELS, 'class.txt')).toThrow(message);
  });

  test.each([
    ['a=x', /2 to 200 entrants, not 1/],
    ['a=x\nb=y\na=z', /a is named twice/],
    ['a=player:p\nb=player:p', /p is entered twice/],
  ])('a bad field is refused: %j', (text, message) => {
    expect(() => lineUp(parseEntrantsFile(text, LEVELS, ''))).toThrow(message);
  });
});

describe('openings', () => {
  const connectFour = startPosition('connect-four');

  test('each position comes once, in an order that the seed fixes', async () => {
    const lines = [...randomOpenings(connectFour, 3, 1)];
    // The count of distinct positions after three chips is John Tromp's.
    expect(new Set(lines).size).toBe(238);
    expect(lines).toHaveLength(238);
    const firstOf = (seed: number) => chooseOpenings(randomOpenings(connectFour, 3, seed), 5, async () => true);
    expect(await firstOf(1)).toEqual(lines.slice(0, 5));
    expect(await firstOf(2)).not.toEqual(lines.slice(0, 5));
  });

  test('only level openings are chosen, and they repeat only when there are too few', async () => {
    const isLevel = async (opening: string) => opening !== 'b';
    expect(await chooseOpenings('abcd', 2, isLevel)).toEqual([...'ac']);
    expect(await chooseOpenings('abcd', 5, isLevel)).toEqual([...'acdac']);
    expect(await chooseOpenings('b', 5, isLevel)).toEqual([]);
  });
});
