"""Runs languageFreeAcq or tacq on a CSV file, on one core, and prints what it took as JSON.

Usage: peers.py lfa|tacq FILE. With no file, it only checks that the package can be imported.
"""

import json
import re
import resource
import sys
import time


def load(method):
    """Returns a function from a file to the sizes of what the authors' package learns from it."""
    from languageFreeAcq import Acquisition

    def lfa(file):
        network = Acquisition().learn(file, max_cpu=1).get_scopes_relations()
        return {
            "relations": len(network),
            "arity": max(len(scope) for scopes, _ in network for scope in scopes),
            "scopes": sum(len(scopes) for scopes, _ in network),
            "forbiddenTuples": sum(len(tuples) for _, tuples in network),
        }

    if method == "lfa":
        return lfa

    from ortools.sat.python.cp_model import CpModel
    from tacq import TemplateAcquisition

    # tacq calls this, which OR-Tools 9.6 lacks.
    if not hasattr(CpModel, "clear_objective"):
        CpModel.clear_objective = lambda model: model.Proto().ClearField("objective")

    def tacq(file):
        # Its solver calls need a limit. The benchmark stops the whole run long before this one.
        TemplateAcquisition().learn_from_file(file, timeout=86400, max_cpu=1)

    return tacq


def peak_bytes():
    """On Linux, ru_maxrss starts at the size of the parent process. On macOS it is in bytes."""
    if sys.platform != "linux":
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    with open("/proc/self/status") as status:
        return 1024 * int(re.search(r"VmHWM:\s*(\d+)", status.read())[1])


def main(method, file=None):
    learn = load(method)
    if file is None:
        return
    start = time.process_time()
    language = learn(file)
    milliseconds = 1000 * (time.process_time() - start)
    print("\n" + json.dumps({"ms": milliseconds, "peakMb": peak_bytes() / 2**20, "language": language}))


main(*sys.argv[1:])
