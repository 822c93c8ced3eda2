"""Prints devices.json in the notation of tests/unit/fake_device.h, one device a line.

The fields, between tabs: id, kind, capabilities, the events of lying untouched, then for each
control its name and the events that press and release it.
"""

import json
import sys


def capabilities(spec):
    axes = [f"{name if name.startswith('ABS') else 'ABS_' + name}="
            f"{axis['min']}:{axis['max']}:{axis['rest']}" for name, axis in spec["abs"].items()]
    return " ".join([f"bus={spec['bus']}", f"vendor={spec['vendor']}", f"product={spec['product']}",
                     "name=" + spec["name"].replace(" ", "_"), *spec["props"],
                     *map(str, spec["keys"]), *axes, *spec["rel"]])


def idling(spec):
    """Every axis reports its rest, a little off it, its noise, and its rest again."""
    axes = {name: axis for name, axis in spec["abs"].items() if name.startswith("ABS")}
    if spec["kind"] == "touch":
        axes.pop("ABS_MT_TRACKING_ID", None)  # that would be a finger
    rests = [(name, axis["rest"]) for name, axis in axes.items()]
    drifts = [(name, axis["rest"] + (axis["max"] - axis["min"]) // 20)
              for name, axis in axes.items()]
    noise = [[(name, value)] for name, values in spec.get("noise", {}).items() for value in values]
    return events(rests, drifts, *noise, rests)


def events(*reports):
    return " ; ".join(" ".join(f"{name}={value}" for name, value in report) for report in reports)


def controls(spec):
    for key, suffix in ("controls", ""), ("controls_p2", "/2"):
        for name, press in spec.get(key, {}).items():
            yield name + suffix
            yield events(press, [(code, spec["abs"].get(code, {}).get("rest", 0))
                                 for code, _ in press])


with open(sys.argv[1], encoding="utf-8") as file:
    for device in json.load(file):
        print(device["id"], device["kind"], capabilities(device), idling(device),
              *controls(device), sep="\t")
