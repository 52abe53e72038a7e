"""Check the requests that the stand-ins kept against the platforms' specifications.

    KEEP_REQUESTS_IN=FOLDER make test
    python -m tests.support.check_requests SPECS FOLDER

SPECS holds an extract of the specifications, `spec_extract.json`, and the checks that go with it, `validate.py`.
"""

import json
import re
import runpy
import sys
from collections import Counter
from functools import cache
from multiprocessing import Pool
from pathlib import Path

NOT_IN_THE_EXTRACT = {"createForumTopic"}
"""These go through the library's own method for them, and are not checked here."""


@cache
def checker(specs):
    validate = runpy.run_path(str(specs / "validate.py"))
    spec = json.loads((specs / "spec_extract.json").read_text(encoding="utf-8"))
    validate["check_the_checks"](spec)
    return lambda request: validate["faults_of"](spec, request)


def faults_in(specs, line):
    request = json.loads(line)
    if request["name"] in NOT_IN_THE_EXTRACT:
        return []
    route = re.sub(r"/t?\d+", "/*", request["name"])
    return [f"{request['platform']} {route}: {fault}" for fault in checker(specs)(request)]


def main(specs, folder):
    lines = [line for path in folder.glob("*.jsonl") for line in path.read_text(encoding="utf-8").splitlines()]
    with Pool() as pool:
        found = pool.starmap(faults_in, [(specs, line) for line in set(lines)])
    faults = Counter(fault for faults in found for fault in faults)
    for fault, times in faults.most_common():
        print(f"{times} times: {fault}")
    print(f"{len(lines)} requests, {faults.total()} faults")
    return 0 if lines and not faults else 1


if __name__ == "__main__":
    sys.exit(main(*map(Path, sys.argv[1:])))
