from challenges.catalogue.shipped_files import shipped_document

HAIRCUT = "neat-short-haircut"
STARTER = shipped_document(HAIRCUT)["starter"]
REFERENCE = shipped_document(HAIRCUT)["reference"]


def move(joint, angle):
    return {"type": "set-joint-angle", "jointId": joint, "angleDeg": angle}


def wait(milliseconds):
    return {"type": "wait", "durationMs": milliseconds}


def program(*nodes):
    return {"nodes": list(nodes)}


INTO_THE_HEAD = program(move("baseYaw", 60))
