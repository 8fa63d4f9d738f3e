# A Connect Four program: it wins if it can, blocks if it must, and else plays near the middle.
import json
import sys


def wins(rows, column, seat):
    row = max(r for r in range(6) if rows[r][column] == 0)

    def run(down, right):
        r, c, length = row + down, column + right, 0
        while 0 <= r < 6 and 0 <= c < 7 and rows[r][c] == seat:
            r, c, length = r + down, c + right, length + 1
        return length

    return any(run(d, r) + run(-d, -r) >= 3 for d, r in [(0, 1), (1, 0), (1, 1), (1, -1)])


for line in sys.stdin:
    game = json.loads(line)
    rows, me = game["board"]["rows"], game["seat"]

    def worth(move):
        column = move["column"] - 1
        return wins(rows, column, me), wins(rows, column, 3 - me), -abs(column - 3)

    print(max(game["legalMoves"], key=worth)["notation"], flush=True)
