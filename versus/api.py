from ninja import Router

from versus.rounds import api as playing
from versus.rounds import host_api
from versus.tournaments import api as tournaments

router = Router(tags=["rounds"])
router.add_router("", playing.router)
router.add_router("", host_api.router)
router.add_router("", tournaments.router)
