"""A worker that answers by brute force. Its setting `fault` makes it misbehave on the word "lake"."""

import csv
import json
import os
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path


def pairs(folder, table):
    with Path(folder, table + ".csv").open(encoding="utf-8") as file:
        return list(csv.reader(file))[1:]


class Lake:
    def __init__(self, folder):
        texts = dict(pairs(folder, "word"))
        self.bags = defaultdict(set)
        for word, node in pairs(folder, "holding"):
            self.bags[int(node)].add(texts[word])
        self.edges = [(int(source), int(target)) for source, target in pairs(folder, "edge")]

    def near(self, keyword, hops):
        nodes = {node for node, bag in self.bags.items() if keyword in bag}
        for _ in range(hops):
            nodes |= {target for source, target in self.edges if source in nodes}
        return nodes

    def rows(self, task, keywords, radius):
        if task == "similar":
            scores = [[node, len(bag & keywords) / len(bag | keywords)] for node, bag in self.bags.items()]
            return sorted((row for row in scores if row[1] > 0), key=lambda row: (-row[1], row[0]))
        hops = radius if task == "connect" else 0
        nodes = set.intersection(*(self.near(keyword, hops) for keyword in keywords))
        if task == "aggregate":
            counts = Counter(word for node in nodes for word in self.bags[node] - keywords)
            return sorted(counts.items(), key=lambda row: (-row[1], row[0].encode()))
        return [[node, len(nodes), sum(nodes)] for node in sorted(nodes)]


def misbehave(fault, request, reply, settings):
    print("last words", settings.get("password", ""), file=sys.stderr, flush=True)
    if fault == "crash":
        sys.exit(7)
    if fault == "hang":
        time.sleep(1000)
    if fault == "rubbish":
        print("Welcome to the lake!", flush=True)
    if fault == "error":
        reply["error"] = "no such table"
    if fault == "shape":
        reply["rows"] = [["zero", None]]
    alone = fault == "wrong" and request["client"] == 0
    if request["task"] == "connect" and (alone or (fault == "wrong-under-load" and request["client"] == 2)):
        reply["rows"] = [[node, count, total + 1] for node, count, total in reply["rows"]]


def main():
    for line in sys.stdin.buffer:
        request = json.loads(line)
        reply = {"id": request["id"]}
        if request["op"] == "start":
            settings = request["settings"]
            reply |= {"protocol": int(settings.get("protocol", 1)), "version": "0.1", "storage": "memory"}
            with Path("started").open("a") as file:
                print(os.getpid(), file=file)
        if request["op"] == settings.get("stall"):
            misbehave("hang", request, reply, settings)
        if request["op"] == "load":
            lake = Lake(request["tables"])
        if request["op"] == "query":
            rows = lake.rows(request["task"], set(request["keywords"]), request["radius"])
            reply["rows"] = rows[: request["top"]]
            if "lake" in request["keywords"] and "fault" in settings:
                misbehave(settings["fault"], request, reply, settings)
        print(json.dumps(reply), flush=True)


main()
