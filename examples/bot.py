"""Makes raiders, and attacks with every ten. Run: cogfront sim --map scrapyard --players "cmd:python3 bot.py,easy" """
import json
import sys

briefing = json.loads(sys.stdin.readline())
enemy = next(p["start"] for p in briefing["players"] if p["player"] != briefing["player"])

for line in sys.stdin:
    turn = json.loads(line)
    mine = lambda design: [unit for unit in turn["units"] if unit["design"] == design]
    commands = []
    for hq in mine("hq"):
        if not hq["queue"] and turn["ore"] >= 55:
            commands.append({"type": "produce", "units": [hq["id"]], "design": "raider"})
    idle = [unit["id"] for unit in mine("raider") if unit["order"] == "idle"]
    if len(idle) >= 10:
        target = turn["enemyBuildings"][0]["at"] if turn["enemyBuildings"] else enemy
        commands.append({"type": "attackMove", "units": idle, "at": target})
    print(json.dumps(commands), flush=True)
