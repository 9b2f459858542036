from ninja import Router

from versus.rounds import api as playing
from versus.rounds import host_api

router = Router(tags=["rounds"])
router.add_router("", playing.router)
router.add_router("", host_api.router)
