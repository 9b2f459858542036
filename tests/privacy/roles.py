"""Who asks, and the groups that the table names."""

NOBODY = {"nobody"}
# `owner` is the student whose work the routes point at, and `stranger` is in another class.
OWNER = {"owner"}
CLASS = OWNER | {"classmate"}
STUDENTS = CLASS | {"stranger"}
# `teacher` also wrote the private challenge and the draft.
AUTHOR = {"teacher"}
TEACHERS = AUTHOR | {"co_teacher"}
ADMIN = {"admin"}
# A teacher with no tie to the class, who hosts every round and tournament.
HOST = {"host"}
STAFF = TEACHERS | ADMIN | HOST | {"other_teacher"}
# `owner` plays against `player`. `outsider` was removed by the host, and plays elsewhere.
PLAYERS = OWNER | {"player"}
IN_ROUND = HOST | PLAYERS
OUTSIDER = {"outsider"}
GUESTS = OUTSIDER | {"guest", "player"}
NAMELESS = NOBODY | {"visitor"}
NAMED = GUESTS | STUDENTS | STAFF
EVERYONE = NAMELESS | NAMED
KNOWN = EVERYONE - NOBODY
NO_ONE = set()
# Of a second school, and in none of the groups above: see test_other_school.py.
FAR_STAFF = {"far_teacher", "far_admin"}
FAR = FAR_STAFF | {"far_student"}
