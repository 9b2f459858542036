"""Linkages for tests, sound and broken."""

from simulator.rigs.walker.linkage import PRESETS, load_linkage

JANSEN = PRESETS["jansen"]


def bar(name, pins, length):
    return {"id": name, "pins": list(pins), "length": length}


def rebuilt(linkage=JANSEN, without="", bars=(), free=""):
    document = linkage.to_json()
    document["bars"] = [b for b in document["bars"] if b["id"] not in without] + list(bars)
    document["free"] += [{"id": pin, "side": "left"} for pin in free]
    return load_linkage(document)


def stretched(random, linkage, spread):
    sizes = linkage.dimensions.items()
    return linkage.resized(
        {name: size * random.uniform(1 - spread, 1 + spread) for name, size in sizes}
    )


def random_design(random):
    """A preset with other lengths, and sometimes a bar or a pin more or fewer."""
    linkage = stretched(
        random, random.choice(list(PRESETS.values())), random.choice([0.01, 0.05, 0.2])
    )
    size = linkage.crank.length
    without, bars, free = [], [], ""
    if random.random() < 0.2:
        without = [random.choice(linkage.bars).id]
    if random.random() < 0.2:
        bars.append(bar("x", random.sample(linkage.pin_ids, 2), 3 * size))
    if random.random() < 0.2:
        free = "P"
        ends = random.sample(linkage.pin_ids, random.choice([0, 1, 2, 2, 2]))
        bars += [bar(f"p{end}", (end, "P"), size * random.uniform(3, 6)) for end in ends]
    return rebuilt(linkage, without, bars, free)
