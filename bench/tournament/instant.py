import json, random, sys
for line in sys.stdin:
    print(random.choice(json.loads(line)["legalMoves"])["notation"], flush=True)
