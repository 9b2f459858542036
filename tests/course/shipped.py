from functools import cache

from challenges.catalogue.shipped_files import shipped_document, shipped_slugs

document = cache(shipped_document)
SENSING = [slug for slug in shipped_slugs() if "moreWorlds" in document(slug)]


def one_world_slugs(rig):
    return [s for s in shipped_slugs() if document(s)["rig"] == rig and s not in SENSING]
