"""Builds an economy, designs its own fighter, defends, and attacks in waves.

Run: cogfront sim --map scrapyard --players "cmd:python3 bot.py,easy"
"""
import json
import math
import sys

WORKERS, WAVE = 14, 12
# The fields of a unit file. Whatever is wrong with it comes back in "refused".
HUNTER = {"extends": "brawler", "name": "Hunter", "glyph": "H", "add": ["focus-fire"]}

briefing = json.loads(sys.stdin.readline())
me = next(p for p in briefing["players"] if p["player"] == briefing["player"])
enemy_start = next(p["start"] for p in briefing["players"] if p["team"] != me["team"])
designs = {design["id"]: design for design in briefing["designs"]}
attacking = False


def nearest(places, to):
    return min(places, key=lambda place: math.dist(place, to), default=None)


def think(turn):
    """Yields this turn's commands."""
    global attacking
    if turn["tick"] == 0:
        yield {"type": "define", "id": "hunter", "unit": HUNTER}
    designs.update((design["id"], design) for design in turn["newDesigns"])
    for refusal in turn["refused"]:
        print(refusal["command"]["type"], "refused:", refusal["reason"], file=sys.stderr)

    def mine(*ids):
        return [unit for unit in turn["units"] if unit["design"] in ids]

    ore, workers, army = turn["ore"], mine("worker"), mine("hunter", "brawler", "rocketeer")

    # Building takes two turns: ask where it fits, and then build there.
    is_building = any(worker["order"] == "build" for worker in workers)
    if len(workers) >= 8 and not is_building and (not mine("factory") or ore > 400):
        ore -= designs["factory"]["cost"]  # Put by, so that the HQ does not spend it.
        if ore >= 0 and turn["sites"]:
            yield {"type": "build", "units": [workers[-1]["id"]], "design": "factory", "at": turn["sites"][0]["at"]}
        elif ore >= 0:
            yield {"type": "findSite", "design": "factory", "near": me["start"]}

    # One at a time in each queue, so that no ore lies idle in them. Rockets answer armour and aircraft.
    fighter = "rocketeer" if 3 * len(mine("rocketeer")) < len(army) else "hunter" if "hunter" in designs else "brawler"
    for maker in mine("hq", "factory"):
        design = "worker" if maker["design"] == "hq" and len(workers) < WORKERS else fighter
        if maker["finished"] and not maker["queue"] and ore >= designs[design]["cost"]:
            ore -= designs[design]["cost"]
            yield {"type": "produce", "units": [maker["id"]], "design": design}

    for worker in workers:
        if worker["order"] == "idle" and turn["oreCells"]:
            yield {"type": "harvest", "units": [worker["id"]], "at": nearest(turn["oreCells"], worker["at"])}

    # It sets out with a full wave and gives up only when most of that is lost, so that it does not dither.
    attacking = len(army) >= (WAVE // 3 if attacking else WAVE)
    home = {unit["id"] for unit in mine("worker", "hq", "factory")}
    alarms = [event["at"] for event in turn["events"] if event["type"] == "hit" and event["id"] in home]
    idle = [unit for unit in army if unit["order"] == "idle"]
    if alarms and army and not attacking:
        yield {"type": "attackMove", "units": [unit["id"] for unit in army], "at": alarms[0]}
    elif attacking and idle:
        target = nearest([building["at"] for building in turn["enemyBuildings"]], idle[0]["at"]) or enemy_start
        yield {"type": "attackMove", "units": [unit["id"] for unit in idle], "at": target}


for line in sys.stdin:
    print(json.dumps(list(think(json.loads(line)))), flush=True)
