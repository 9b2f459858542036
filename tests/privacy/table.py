"""Who may use each route and socket. Everyone else must be refused.

A new route needs one line for each method: the request, who may make it, and a valid body.
{Placeholders} are the `names` of world.py, and the groups are those of roles.py.
"""

# ruff: noqa: F403, F405
import json

from tests.privacy.asking import row
from tests.privacy.roles import *
from tests.privacy.world import PASSWORD, PRYING, blocks, document
from tests.support.programs import REFERENCE

C = "/classes/{room}"
S = C + "/students/{seat}"
API = "/api/v1"
WALL = API + C + "/wall/{seat}"
SHEET = API + C + "/feedback/{task}/{seat}"
OPEN, OWN = API + "/challenges/open", API + "/challenges/own"
ROUNDS, CUPS = API + "/rounds", API + "/tournaments"
DRAFT = API + "/drafts/{draft}"
TASK = "assignment:{task}"
IN_TASK = CLASS | TEACHERS
JOINERS = NAMED - OUTSIDER

ACCOUNT = {"name": "New", "email": "new@example.org", "password": PASSWORD, "again": PASSWORD}
CLASSROOM = {"name": "7C", "time_zone": "UTC"}
PUPIL = {"given_name": "Dee", "family_name": "Lee"}
ASSIGNMENT = {"title": "T", "instructions": "I", "measure": "progress", "pass_mark": "50"}
RUBRIC = {"weight": "30", "criterion0": "Plan", "level0": "No", "level1": "Yes"}
RUBRIC |= {"worth0": "0", "worth1": "100"}
EDIT = {"writer": "{new}", "sequence": 1}
MINE = {"person": "{me}", "context": TASK}
HOSTING = {"nickname": "N", "minutes": "5", "ranking": "score"}

SITE = [
    row("GET /", EVERYONE),
    row("POST /language/", EVERYONE, language="es"),
    row("GET /healthz", EVERYONE),
    row("GET /readyz", EVERYONE),
    # It takes a token, which no sign-in stands in for.
    row("GET /metrics", NO_ONE),
    # And whoever sits at the laptop itself.
    row("GET /connect/", STAFF),
    row("GET /labs/", EVERYONE),
    row("GET /labs/cords", EVERYONE),
    row("GET /labs/cords/download", EVERYONE),
    row("GET /labs/walker", EVERYONE),
    row("GET /labs/walker/beach", EVERYONE),
    row(f"GET {API}/", NO_ONE),
    row(f"GET {API}/openapi.json", EVERYONE),
]

ACCOUNTS = [
    row(f"GET {API}/me", EVERYONE),
    row(f"POST {API}/visitors", EVERYONE),
    row(f"POST {API}/guests", NAMELESS | GUESTS, nickname="Zed"),
    row("GET /sign-in/", EVERYONE),
    row("POST /sign-in/", EVERYONE, code="{code}"),
    row("GET /sign-in/{code}/", EVERYONE),
    row("GET /sign-in/{code}/{seat}/", EVERYONE),
    row("POST /sign-in/{code}/{seat}/", EVERYONE, secret="ZCARD"),
    row("GET /sign-in/{code}/{far_seat}/", NO_ONE),
    row("GET /sign-in/{code}/new/", EVERYONE),
    row("POST /sign-in/{code}/new/", EVERYONE, **PUPIL),
    row("POST /sign-in/{code}/join/", STUDENTS),
    row("GET /sign-in/card/", EVERYONE),
    row("POST /sign-in/card/", EVERYONE, token="ZCARD-token"),
    row("GET /sign-in/teacher/", EVERYONE),
    row("POST /sign-in/teacher/", EVERYONE, email="zhost@example.org", password=PASSWORD),
    row("GET /sign-in/forgotten/", EVERYONE),
    row("POST /sign-in/forgotten/", EVERYONE, email="zhost@example.org"),
    row("GET /sign-in/new-teacher/", EVERYONE),
    row("POST /sign-in/new-teacher/", EVERYONE, **ACCOUNT),
    row("GET /sign-in/link/{token}/", EVERYONE),
    row("POST /sign-in/link/{token}/", EVERYONE, **ACCOUNT),
    row("POST /sign-out/", EVERYONE),
    row("POST /visitor-work/", KNOWN, answer="keep"),
    row("GET /account/", STAFF),
    row("POST /account/", STAFF, name="New", email="new@example.org", current=PASSWORD),
    row("GET /administration/", ADMIN),
    row("GET /administration/sign-in/", ADMIN),
    row("POST /administration/sign-in/", ADMIN, allows_cards="on", allows_passwords="on"),
    row("GET /administration/audit-log/?words=a", ADMIN),
    row("GET /administration/audit-log/entries.csv", ADMIN),
    row("GET /administration/audit-log/entries.xlsx", ADMIN),
    row("GET /administration/old-records/?months=12", ADMIN),
    row("POST /administration/old-records/", ADMIN, months="12"),
    row("GET /administration/schools/", ADMIN),
    row("POST /administration/schools/", ADMIN, name="Hill School"),
    row("POST /administration/schools/{far_school}/", ADMIN, action="rename", name="Vale"),
    row("POST /administration/teachers/{far_teacher}/", NO_ONE, become="off"),
    row("POST /administration/teachers/{far_teacher}/reset/", NO_ONE),
    row("POST /administration/teachers/{far_teacher}/delete/", NO_ONE),
    row("POST /administration/invitations/{far_invitation}/withdraw/", NO_ONE),
    row("POST /administration/settings/", ADMIN, guest_hosting="on"),
    row("POST /administration/invitations/", ADMIN, note="For Kim"),
    row("POST /administration/invitations/{invitation}/withdraw/", ADMIN),
    row("POST /administration/teachers/{teacher}/", ADMIN, become="admin"),
    row("POST /administration/teachers/{teacher}/reset/", ADMIN),
    row("POST /administration/teachers/{owner}/reset/", NO_ONE),
    row("GET /administration/teachers/{leaver}/delete/", ADMIN),
    row("POST /administration/teachers/{leaver}/delete/", ADMIN),
]

WITH, OPENID = "/sign-in/with", "/administration/sign-in/openid"
PROVIDER = {"name": "ID", "client_id": "a", "domains": "example.org", "seen": ""}
# A provider has just vouched for the visitor.
VOUCHED = {"visitor"}
SINGLE_SIGN_ON = [
    row(f"GET {WITH}/", EVERYONE),
    row(f"POST {WITH}/", EVERYONE, email="someone@example.org"),
    row(f"GET {WITH}/{{provider}}/", EVERYONE),
    # It takes the state of a sign-in that this browser began.
    row(f"GET {WITH}/{{provider}}/return/", NO_ONE),
    row(f"GET {WITH}/welcome/?for=mark", VOUCHED),
    row(f"GET {WITH}/welcome/new/?for=mark", VOUCHED),
    row(f"POST {WITH}/welcome/new/?for=mark", VOUCHED, code="{code}"),
    row(f"GET {WITH}/welcome/card/?for=mark", VOUCHED),
    row(f"POST {WITH}/welcome/card/?for=mark", VOUCHED, code="{code}", secret="ZCARD", sure=""),
    row(f"GET {WITH}/welcome/password/?for=mark", VOUCHED),
    row(
        f"POST {WITH}/welcome/password/?for=mark",
        VOUCHED,
        email="zteacher@example.org",
        password=PASSWORD,
    ),
    row("GET /school-account/", STUDENTS | STAFF),
    row("GET /school-account/{link}/unlink/", OWNER),
    row("POST /school-account/{link}/unlink/", OWNER, secret="ZCARD"),
    row("POST /school-account/ask/{code}/", OWNER),
    row(f"GET {S}/links/{{link}}/unlink/", TEACHERS),
    row(f"POST {S}/links/{{link}}/unlink/", TEACHERS),
    row(f"POST {S}/links/{{hosts_link}}/unlink/", NO_ONE),
    row(f"GET {OPENID}/links/{{hosts_link}}/unlink/", ADMIN),
    row(f"POST {OPENID}/links/{{hosts_link}}/unlink/", ADMIN),
    row(f"POST {OPENID}/links/{{link}}/unlink/", NO_ONE),
    row(f"GET {OPENID}/google/", ADMIN),
    row(f"GET {OPENID}/other/", ADMIN),
    row(f"POST {OPENID}/other/", ADMIN, **PROVIDER),
    row(f"GET {OPENID}/other/remove/", ADMIN),
    row(f"POST {OPENID}/other/remove/", ADMIN),
]

CLASSES = [
    row("GET /classes/", STAFF),
    row("POST /classes/", STAFF, **CLASSROOM),
    row(f"GET {C}/", TEACHERS),
    row(f"GET {C}/students/", TEACHERS),
    row(f"POST {C}/students/", TEACHERS, **PUPIL),
    row(f"GET {C}/students/cards/?page=1", TEACHERS),
    row(f"GET {C}/students/code/", TEACHERS),
    row(f"GET {C}/students/newcomers/", TEACHERS),
    row(f"POST {C}/students/newcomers/", TEACHERS),
    row(f"GET {S}/", TEACHERS),
    row("GET /classes/{elsewhere}/students/{seat}/", NO_ONE),
    row(f"POST {S}/", TEACHERS, **PUPIL),
    row(f"GET {S}/card/", TEACHERS),
    row(f"POST {S}/unlock/", TEACHERS),
    row(f"GET {S}/reset/", TEACHERS),
    row(f"POST {S}/reset/", TEACHERS),
    row(f"POST {S}/move/", TEACHERS, to="{next_room}"),
    row(f"GET {S}/classes/", TEACHERS),
    row(f"POST {S}/leave/", TEACHERS),
    row(f"POST {S}/bring-back/", TEACHERS),
    row(f"GET {S}/export/", TEACHERS),
    row(f"GET {S}/delete/", TEACHERS),
    row(f"POST {S}/delete/", TEACHERS, what="account"),
    row(f"GET {C}/settings/", TEACHERS),
    row(f"POST {C}/settings/", TEACHERS, **CLASSROOM),
    row(f"POST {C}/settings/code/", TEACHERS, action="renew"),
    row(f"POST {C}/settings/archive/", TEACHERS),
    row(f"POST {C}/settings/keep/", TEACHERS),
    row(f"POST {C}/settings/teachers/", TEACHERS, email="zhost@example.org"),
    row(f"POST {C}/settings/teachers/{{co_teacher}}/remove/", TEACHERS),
    row(f"GET {C}/settings/export/", TEACHERS),
    row(f"POST {C}/settings/prepare-export/", TEACHERS),
    row(f"GET {C}/settings/prepared-export/", TEACHERS),
    row(f"GET {C}/settings/delete/", TEACHERS),
    row(f"POST {C}/settings/delete/", TEACHERS, name="7B"),
    row(f"GET {C}/import/", TEACHERS),
    row(f"POST {C}/import/", TEACHERS, pasted="Dee Lee", encoding="", sheet=""),
    row(f"GET {C}/rounds/", TEACHERS),
]

TEACHING = [
    # A teacher is sent on to their classes.
    row("GET /my/", STUDENTS | STAFF),
    row("GET /my/practice/open/", KNOWN),
    row(f"GET {API}/practice/next", KNOWN),
    row("GET /assignments/{task}/own/", IN_TASK),
    row("GET /assignments/{unopened}/own/", TEACHERS),
    row("GET /assignments/{task}/own/trail/", IN_TASK),
    row(f"GET {API}/assignments/{{task}}/pair", CLASS),
    row(f"GET {API}/assignments/{{unopened}}/pair", NO_ONE),
    row(f"POST {API}/assignments/{{task}}/pair", {"classmate"}, classmate="{seat}", secret="ZCARD"),
    row(f"DELETE {API}/assignments/{{task}}/pair", CLASS),
    row(f"GET {C}/likeness/", TEACHERS),
    row(f"GET {C}/likeness/{{task}}/1/{{seat}}/{{seat}}/", TEACHERS),
    row(f"GET {C}/likeness/{{task}}/1/{{seat}}/{{far_seat}}/", NO_ONE),
    row(f"GET {C}/pairs/", TEACHERS),
    row(f"POST {C}/pairs/", TEACHERS, action="off"),
    row(f"GET {C}/assignments/", TEACHERS),
    row(f"GET {C}/assignments/new/", TEACHERS),
    row(f"POST {C}/assignments/new/", TEACHERS, **ASSIGNMENT, challenges="open"),
    row(f"GET {C}/assignments/{{task}}/", TEACHERS),
    row("GET /classes/{elsewhere}/assignments/{task}/", NO_ONE),
    row(f"POST {C}/assignments/{{task}}/", TEACHERS, **ASSIGNMENT, challenges="own"),
    row(f"GET {C}/assignments/{{task}}/delete/", TEACHERS),
    row(f"POST {C}/assignments/{{task}}/delete/", TEACHERS),
    row(f"GET {C}/gradebook/", TEACHERS),
    row(f"GET {C}/gradebook/export/", TEACHERS),
    row(f"GET {C}/gradebook/export/csv/", TEACHERS),
    row(f"GET {C}/gradebook/canvas/", TEACHERS),
    row(f"POST {C}/gradebook/canvas/", TEACHERS, file=b"Student,ID\nPoints Possible,\nAda,71"),
    row(f"GET {C}/gradebook/canvas/points/", TEACHERS),
    row(f"GET {C}/gradebook/moodle/", TEACHERS),
    row(f"GET {C}/gradebook/{{task}}/results.csv", TEACHERS),
    row(f"GET {C}/gradebook/{{task}}/attempts.csv", TEACHERS),
    row(f"GET {C}/students.csv", TEACHERS),
    row(f"POST {C}/order/", TEACHERS, by_family_name="true"),
    row(f"GET {C}/gradebook/{{task}}/", TEACHERS),
    row(f"GET {C}/gradebook/{{task}}/{{seat}}/?attempt={{attempt}}", TEACHERS),
    row(f"GET {C}/gradebook/{{task}}/{{far_seat}}/", NO_ONE),
    row(f"POST {C}/gradebook/{{task}}/{{seat}}/", TEACHERS, decision="excused", note="Ill"),
    row(f"GET {C}/gradebook/carry/{{club_member}}/to/{{club}}/", TEACHERS),
    row(f"POST {C}/gradebook/carry/{{club_member}}/to/{{club}}/", TEACHERS),
    row(f"GET {C}/gradebook/carry/{{seat}}/to/{{elsewhere}}/", NO_ONE),
    row("GET /classes/today/", STAFF),
    row(f"GET {C}/concepts/", TEACHERS),
    row(f"GET {C}/concepts/{{seat}}/repeat/", TEACHERS),
    row(f"GET {C}/concepts/{{far_seat}}/repeat/", NO_ONE),
    row(f"GET {C}/concepts/mistakes/{{mistake}}/", TEACHERS),
    row(f"GET {C}/wall/", TEACHERS),
    row(f"GET {C}/wall/{{seat}}/projector/", TEACHERS),
    row(f"GET {C}/feedback/", TEACHERS),
    row(f"GET {C}/feedback/{{task}}/", TEACHERS),
    row("GET /classes/{elsewhere}/feedback/{task}/", NO_ONE),
    row(f"GET {C}/feedback/{{task}}/rubric/", TEACHERS),
    row(f"POST {C}/feedback/{{task}}/rubric/", TEACHERS, **RUBRIC),
    row(f"POST {C}/feedback/{{task}}/release/", TEACHERS),
    row("GET /my/feedback/{task}/", CLASS),
    row("GET /my/feedback/{unopened}/", NO_ONE),
    row(f"GET {SHEET}", TEACHERS),
    row(f"GET {API}{C}/feedback/{{task}}/{{far_seat}}", NO_ONE),
    row(f"GET {SHEET}/attempt/{{attempt}}", TEACHERS),
    row(f"GET {SHEET}/attempt/{{live_attempt}}", NO_ONE),
    row(f"GET {SHEET}/copy/{{copy}}", TEACHERS),
    row(f"PUT {SHEET}/level", TEACHERS, criterion="0", level="1", seen="2"),
    row(f"POST {SHEET}/remarks", TEACHERS, id="{new}", text="Tidy"),
    row(f"DELETE {SHEET}/remarks/{{remark}}", {"teacher"}),
    row(f"PUT {SHEET}/done", TEACHERS, newest="{attempt}"),
    # These two reach only the bank of whoever asks.
    row(f"POST {API}/phrases", STAFF, text="Tidy"),
    row(f"DELETE {API}/phrases/{{phrase}}", STAFF),
    row(f"GET {C}/reports/", TEACHERS),
    row(f"GET {C}/reports/all/", TEACHERS),
    row(f"GET {C}/reports/{{seat}}/", TEACHERS),
    row(f"GET {C}/reports/{{far_seat}}/", NO_ONE),
    row(f"POST {C}/reports/{{seat}}/", TEACHERS, comment="Patient", language="es"),
    row(f"GET {C}/reports/pictures/{{attempt}}.svg", TEACHERS),
    row("GET /classes/{elsewhere}/reports/pictures/{attempt}.svg", NO_ONE),
    row(f"GET {C}/wall/pictures/{{activity}}/any.svg", TEACHERS),
    row("GET /classes/{elsewhere}/wall/pictures/{activity}/any.svg", NO_ONE),
    row(f"PUT {API}{C}/pause", TEACHERS, on=True),
    row(f"PUT {API}{C}/hand", CLASS, on=True),
    row(f"DELETE {WALL}/hand", TEACHERS),
    row(f"GET {WALL}/comments", TEACHERS),
    row(f"POST {WALL}/comments", TEACHERS, id="{new}", text="Well done"),
    # These two reach only the comments of whoever asks.
    row(f"GET {API}/desk", KNOWN),
    row(f"POST {API}/comments/read", KNOWN, ids=[]),
    row(f"POST {API}/desk/workbench", IN_TASK, challenge="own", context=TASK),
]

PLANS = [
    row(f"GET /plans/{page}", STAFF)
    for page in (
        "",
        "all/",
        "standards/",
        "5/",
        "5/starter/",
        "5/worksheet/",
        "5/exit/",
        "5/answers/",
    )
]

SCHEME = "/schemes/{scheme}"
DATES = {"starts_on": "2030-09-02", "weekdays": "0"}
SCHEME_FILE = b'{"kind": "rigroom-scheme", "format": 1, "title": "T", "lessons": []}'
SCHEMES = [
    row("GET /schemes/", STAFF),
    row("POST /schemes/", STAFF, title="T"),
    row("POST /schemes/import/", STAFF, file=SCHEME_FILE),
    row("GET /schemes/course/", STAFF),
    row(f"GET {SCHEME}/", TEACHERS),
    row("GET /schemes/{scheme_for_all}/", STAFF),
    row(f"POST {SCHEME}/", AUTHOR, title="T", sharing="site"),
    row(f"GET {SCHEME}/apply/", TEACHERS),
    # Other classes' ids are refused: see tests/classrooms/schemes.
    row(f"POST {SCHEME}/apply/", TEACHERS, starts_on="2030-09-02"),
    row(f"GET {SCHEME}/export/", TEACHERS),
    row(f"POST {SCHEME}/copy/", TEACHERS),
    row(f"POST {SCHEME}/delete/", AUTHOR),
    row(f"GET {SCHEME}/lessons/new/", AUTHOR),
    row(f"POST {SCHEME}/lessons/new/", AUTHOR, **ASSIGNMENT),
    row(f"GET {SCHEME}/lessons/{{scheme_lesson}}/", AUTHOR),
    row(f"POST {SCHEME}/lessons/{{scheme_lesson}}/", AUTHOR, **ASSIGNMENT),
    row(f"POST {SCHEME}/lessons/{{scheme_lesson}}/move/", AUTHOR, action="remove"),
    row(f"GET {C}/scheme/", TEACHERS),
    row("GET /classes/{next_room}/scheme/", TEACHERS),
    row(f"GET {C}/scheme/shift/?lost=2030-09-02", TEACHERS),
    row(f"POST {C}/scheme/shift/", TEACHERS, **DATES),
    row(f"GET {C}/scheme/stop/", TEACHERS),
    row(f"POST {C}/scheme/stop/", TEACHERS),
    row(f"POST {C}/scheme/save/", TEACHERS),
    row(f"GET {C}/scheme/copy/", TEACHERS),
    row(f"POST {C}/scheme/copy/", TEACHERS, name="8A", **DATES),
]

G, T = C + "/groups", C + "/tests"
GROUP = {"name": "Kites", "extra_percent": "25"}

GROUPS_AND_TESTS = [
    row(f"GET {G}/", TEACHERS),
    row(f"GET {G}/new/", TEACHERS),
    row(f"POST {G}/new/", TEACHERS, **GROUP, students="{seat}"),
    row(f"GET {G}/{{group}}/", TEACHERS),
    row("GET /classes/{elsewhere}/groups/{group}/", NO_ONE),
    row(f"POST {G}/{{group}}/", TEACHERS, **GROUP),
    row(f"GET {G}/{{group}}/delete/", TEACHERS),
    row(f"POST {G}/{{group}}/delete/", TEACHERS),
    row(f"GET {T}/", TEACHERS),
    row(f"POST {T}/", TEACHERS, assignment="{unopened}"),
    row(f"GET {C}/assignments/new/?test", TEACHERS),
    row(f"GET {T}/{{exam}}/", TEACHERS),
    row("GET /classes/{elsewhere}/tests/{exam}/", NO_ONE),
    row(f"POST {T}/{{exam}}/", TEACHERS, minutes="20", submission_limit="2"),
    row(f"POST {T}/{{exam}}/control/", TEACHERS, action="start"),
    row(f"POST {T}/{{exam}}/time/", TEACHERS, more="5", student="{seat}"),
    row(f"POST {T}/{{exam}}/time/", NO_ONE, more="5", student="{far_seat}"),
    row("GET /assignments/{exam}/own/", TEACHERS),
]

WORK = [
    row("GET /challenges/open/", EVERYONE),
    row("GET /challenges/own/", TEACHERS),
    row("GET /challenges/open/1/goal.svg", EVERYONE),
    row(f"GET /challenges/own/1/goal.svg?context={TASK}", IN_TASK),
    row(f"GET {API}/challenges", EVERYONE),
    row(f"GET {OPEN}", EVERYONE),
    row(f"GET {OWN}", TEACHERS),
    row(f"GET {OWN}?context={TASK}", IN_TASK),
    row(f"GET {OPEN}?context=round:{{live}}", IN_ROUND),
    row(f"GET {API}/challenges/zunrevealed?context=round:{{lobby}}", NO_ONE),
    row(f"POST {OPEN}/test", EVERYONE, program=PRYING),
    row(f"POST {OWN}/test", IN_TASK, program=PRYING, context=TASK),
    row(f"POST {OWN}/opened-hints", IN_TASK, count=1, context=TASK),
    row(f"POST {OWN}/hint", IN_TASK, program=PRYING, context=TASK, failedHidden=True),
    row(f"GET {OWN}/prediction?context={TASK}", IN_TASK),
    row(f"POST {OWN}/recording", IN_TASK, program=PRYING, context=TASK),
    row(f"POST {OWN}/recording", OWNER | TEACHERS, program=PRYING, context=TASK, world=1),
    row(f"POST {OWN}/recording", TEACHERS, program=PRYING, context=TASK, world=2, trace=True),
    row(f"GET {OPEN}/worlds/0", EVERYONE),
    row(f"GET {OPEN}/worlds/1", NO_ONE),
    row(f"GET {OWN}/worlds/1?context={TASK}", OWNER | TEACHERS),
    row(f"GET {OWN}/worlds/2?context={TASK}", TEACHERS),
    row(f"GET {OPEN}/worlds/1?context=round:{{live}}", NO_ONE),
    row(f"GET {OPEN}/worlds/2?context=round:{{over}}", HOST),
    row(f"GET {OPEN}/attempts?context=round:{{over}}", IN_ROUND),
    row(f"POST {OWN}/playback", IN_TASK, context=TASK, control={"type": "test", "program": PRYING}),
    row(f"POST {OWN}/playback", IN_TASK, context=TASK),
    row(f"POST {OPEN}/attempts", EVERYONE, id="{new}", program=PRYING),
    row(f"POST {OWN}/attempts", IN_TASK, id="{new}", program=PRYING, context=TASK),
    row(f"GET {OWN}/attempts?context={TASK}", IN_TASK),
    row(f"GET {API}/attempts/{{attempt}}", OWNER | TEACHERS),
    row(f"GET {API}/attempts/{{live_attempt}}", OWNER),
    row(f"GET {OPEN}/teacher-note", STAFF),
    row(f"GET {OWN}/teacher-note?context={TASK}", TEACHERS),
    row(f"GET {OWN}/workspace?{{owners_work}}", OWNER | TEACHERS),
    row(f"GET {OPEN}/workspace?person={{me}}&owner={{owner}}", OWNER),
    row(f"GET {OPEN}/workspace?person={{me}}&owner={{owner}}&context=round:{{live}}", OWNER),
    row(f"PUT {OWN}/workspace", IN_TASK, **MINE, **EDIT, baseRevision=0, blocks=blocks()),
    row(f"POST {OWN}/workspace/set-aside", OWNER, person="{owner}", context=TASK, baseRevision=1),
    row(f"GET {OWN}/workspace/copies?context={TASK}&person={{owner}}", OWNER),
    row(f"POST {OWN}/workspace/copies", IN_TASK, **MINE, name="Mine", blocks=blocks()),
    row(f"GET {API}/workspace-copies/{{copy}}", OWNER),
    row(f"DELETE {API}/workspace-copies/{{copy}}", OWNER),
    row(f"POST {API}/workspace-copies/{{copy}}/seen", OWNER),
]

STUDIO = [
    row("GET /studio/", STAFF),
    row("POST /studio/new/", STAFF, rig="arm"),
    row("POST /studio/import/", STAFF, file=json.dumps(document("file")).encode()),
    row("GET /studio/drafts/{draft}/", AUTHOR),
    row("GET /studio/drafts/{draft}/export/", AUTHOR),
    row("POST /studio/drafts/{draft}/delete/", AUTHOR),
    row(f"PUT {DRAFT}", AUTHOR, **EDIT, document=document("new"), workspaces={}, revision=0),
    row(f"POST {API}/drafts", STAFF, **EDIT, document=document("new"), workspaces={}, revision=0),
    row(f"POST {DRAFT}/merge", AUTHOR, version=1, take=[]),
    row(f"GET {DRAFT}/target", AUTHOR),
    row(f"GET {DRAFT}/presets", AUTHOR),
    row(f"GET {DRAFT}/worlds", AUTHOR),
    row(f"POST {DRAFT}/worlds", AUTHOR),
    row(f"POST {DRAFT}/target", AUTHOR, program=REFERENCE),
    row(f"POST {DRAFT}/rehearsal", AUTHOR),
    row(f"GET {DRAFT}/checks", AUTHOR),
    row(f"POST {DRAFT}/publication", AUTHOR),
    row("GET /studio/challenges/open/", STAFF),
    row("GET /studio/challenges/own/", TEACHERS),
    row("GET /studio/challenges/zforall/", STAFF),
    row("GET /challenges/zforall/", STAFF),
    row("GET /studio/challenges/proposed/", TEACHERS | ADMIN),
    row("GET /studio/challenges/own/export/", TEACHERS),
    row("POST /studio/challenges/own/edit/", AUTHOR),
    row("POST /studio/challenges/open/edit/", ADMIN),
    row("POST /studio/challenges/own/copy/", TEACHERS),
    row("POST /studio/challenges/zunrevealed/variant/", HOST),
    row("POST /studio/challenges/own/standing/", AUTHOR, action="propose"),
    row("GET /studio/challenges/own/versions/1/", AUTHOR),
    row("GET /studio/challenges/open/versions/1/", ADMIN),
    row("POST /studio/challenges/own/versions/1/restore/", AUTHOR, current="1"),
    row("GET /studio/catalogue/", ADMIN),
    row("POST /studio/catalogue-order/", ADMIN),
    row("POST /studio/catalogue/open/", ADMIN, listing="unlisted", unit="Loops"),
    row("POST /studio/catalogue/proposed/review/", ADMIN, version="1", note="Too hard"),
]

VERSUS = [
    row("GET /rounds/", EVERYONE),
    row("POST /rounds/", EVERYONE, code="{lobby}"),
    row("GET /rounds/new/?class={room}&challenge=open", EVERYONE - STUDENTS),
    row("POST /rounds/new/", EVERYONE - STUDENTS, **HOSTING, challenge="open"),
    # Whoever is not in the round gets its door.
    row("GET /rounds/{lobby}/", EVERYONE),
    row("GET /rounds/{live}/", EVERYONE),
    row("POST /rounds/{lobby}/", EVERYONE - OUTSIDER, nickname="Zed"),
    row("GET /rounds/{over}/", IN_ROUND),
    row("GET /rounds/{live}/projector/", HOST),
    row("GET /rounds/{over}/results.csv", IN_ROUND),
    row("GET /rounds/{live}/results.csv", NO_ONE),
    row("GET /rounds/{over}/results.xlsx", IN_ROUND),
    row("GET /rounds/{live}/results.xlsx", NO_ONE),
    row(f"POST {ROUNDS}", STAFF | GUESTS, challenge="open", durationS=60),
    row(f"POST {ROUNDS}", TEACHERS, challenge="own", durationS=60),
    row(f"POST {ROUNDS}", TEACHERS, challenge="open", durationS=60, classId="{room}"),
    # Until the results, the code alone tells the phase, the times and the rules.
    row(f"GET {ROUNDS}/{{lobby}}", EVERYONE),
    row(f"GET {ROUNDS}/{{live}}", EVERYONE),
    row(f"GET {ROUNDS}/{{over}}", IN_ROUND),
    row(f"POST {ROUNDS}/{{lobby}}/join", JOINERS),
    row(f"GET {ROUNDS}/{{lobby}}/workbench", NO_ONE),
    row(f"GET {ROUNDS}/{{live}}/workbench", IN_ROUND),
    row(f"POST {ROUNDS}/{{live}}/submissions", PLAYERS, id="{new}", program=PRYING),
    row(f"GET {ROUNDS}/{{live}}/players/{{live_owner}}/program", NO_ONE),
    row(f"GET {ROUNDS}/{{over}}/players/{{over_player}}/program", HOST | {"player"}),
    row(f"GET {ROUNDS}/{{shared}}/players/{{shared_player}}/program", IN_ROUND),
    row(f"GET {ROUNDS}/{{shared}}/players/{{live_owner}}/program", NO_ONE),
    row(f"POST {ROUNDS}/{{lobby}}/start", HOST),
    row(f"PATCH {ROUNDS}/{{lobby}}/options", HOST, isLocked=True),
    row(f"POST {ROUNDS}/{{live}}/time", HOST, seconds=60),
    row(f"DELETE {ROUNDS}/{{lobby}}/players/{{lobby_player}}/time", HOST),
    row(f"POST {ROUNDS}/{{live}}/end", HOST),
    row(f"POST {ROUNDS}/{{live}}/cancel", HOST),
    row(f"POST {ROUNDS}/{{over}}/rematch", HOST),
    row(f"POST {ROUNDS}/{{lobby}}/class", HOST, classId="{host_room}"),
    row(f"POST {ROUNDS}/{{lobby}}/class", NO_ONE, classId="{room}"),
    row(f"PATCH {ROUNDS}/{{lobby}}/players/{{lobby_player}}", HOST, nickname="Zed"),
    row(f"DELETE {ROUNDS}/{{lobby}}/players/{{lobby_player}}", HOST),
    row("GET /tournaments/", EVERYONE),
    row("GET /tournaments/new/", EVERYONE - STUDENTS),
    row("POST /tournaments/new/", EVERYONE - STUDENTS, **HOSTING, format="swiss", stages="3"),
    row("GET /tournaments/{drawn_cup}/", EVERYONE),
    row("GET /tournaments/{drawn_cup}/table.csv", IN_ROUND),
    row("GET /tournaments/{drawn_cup}/games.csv", IN_ROUND),
    row("POST /tournaments/{cup}/", EVERYONE - OUTSIDER, nickname="Zed"),
    row(f"POST {CUPS}", STAFF | GUESTS, format="swiss", title="Cup"),
    row(f"POST {CUPS}", TEACHERS, format="swiss", classId="{room}"),
    row(f"GET {CUPS}/{{drawn_cup}}", IN_ROUND),
    row(f"PATCH {CUPS}/{{cup}}", HOST, isLocked=True),
    row(f"POST {CUPS}/{{cup}}/join", JOINERS),
    row(f"POST {CUPS}/{{cup}}/withdraw", IN_ROUND),
    row(f"POST {CUPS}/{{cup}}/stages", HOST, challenge="open"),
    row(f"POST {CUPS}/{{drawn_cup}}/start", HOST),
    row(f"POST {CUPS}/{{cup}}/end", HOST),
    row(f"PATCH {CUPS}/{{cup}}/entrants/{{cup_player}}", HOST, nickname="Zed"),
    row(f"DELETE {CUPS}/{{cup}}/entrants/{{cup_player}}", HOST),
]

BRIDGE = [
    row(f"GET {API}/bridge/pairing", STAFF),
    row(f"POST {API}/bridge/run", STAFF, challenge="open", program=PRYING),
    row(f"POST {API}/bridge/run", NO_ONE, challenge="open", program=PRYING, world=2),
    row(f"POST {API}/bridge/run", TEACHERS, challenge="own", program=PRYING, context=TASK, world=2),
    row(f"POST {API}/bridge/stop", STAFF),
]

SOCKETS = [
    row("WS /ws/challenges/open/", EVERYONE),
    row(f"WS /ws/challenges/own/?context={TASK}", IN_TASK),
    row("WS /ws/challenges/open/?context=round:{live}", IN_ROUND),
    row("WS /ws/challenges/zunrevealed/?context=round:{lobby}", NO_ONE),
    row("WS /ws/desk/", STUDENTS),
    row(f"WS /ws{C}/pause/", TEACHERS),
    row(f"WS /ws{C}/wall/", TEACHERS),
    row(f"WS /ws{C}/wall/{{seat}}/", TEACHERS),
    row("WS /ws/classes/{elsewhere}/wall/{seat}/", NO_ONE),
    row("WS /ws/rounds/{lobby}/", IN_ROUND),
    row("WS /ws/rounds/{live}/", IN_ROUND),
    row("WS /ws/rounds/{over}/", IN_ROUND),
    row("WS /ws/tournaments/{drawn_cup}/", IN_ROUND),
    # It takes a pairing code, which no sign-in stands in for.
    row("WS /ws/bridge/", NO_ONE),
    row("WS /ws/no-such-socket/", NO_ONE),
]

# A poll serves whom its socket serves. The workbench polls by a route of its own.
POLLS = [
    row(
        f"POST {API}/live{path}", NO_ONE if path.startswith("/challenges/") else entry.who, known={}
    )
    for entry in SOCKETS
    if (path := entry.path.removeprefix("/ws"))
]

PROJECTS = [
    row("GET /projects/", STUDENTS | STAFF),
    row("POST /projects/", STUDENTS | STAFF, rig="cords"),
    row("GET /projects/{project}/", OWNER),
    row("GET /projects/{project}/picture.svg", OWNER),
    row("GET /projects/{project}/delete/", OWNER),
    row("POST /projects/{project}/delete/", OWNER),
    row("GET /projects/{project}/share/", OWNER),
    row("POST /projects/{project}/share/", OWNER, classroom="{room}"),
    row("POST /projects/{project}/share/", NO_ONE, classroom="{elsewhere}"),
    row(f"GET {API}/projects/{{project}}", OWNER),
    row(f"PATCH {API}/projects/{{project}}", OWNER, title="T", base=1, **EDIT),
    row(f"GET {API}/projects/{{project}}/presets", OWNER),
    row(f"GET {API}/challenges/{{project_slug}}?context=project", OWNER),
    row(f"GET {API}/challenges/{{project_slug}}?context=gallery", NO_ONE),
    row(f"GET {API}/challenges/{{shown_slug}}", NO_ONE),
    row(f"GET {API}/challenges/{{shown_slug}}?context=gallery", CLASS | TEACHERS),
    row(f"GET {API}/challenges/{{waiting_slug}}?context=gallery", OWNER | TEACHERS),
    row(f"GET {C}/gallery/", TEACHERS),
    row(f"POST {C}/gallery/", TEACHERS, switch="off"),
    row("GET /galleries/{room}/", CLASS | TEACHERS),
    row("GET /gallery/{shown_entry}/", CLASS | TEACHERS),
    row("GET /gallery/{waiting_entry}/", OWNER | TEACHERS),
    row("GET /gallery/{shown_entry}/picture.svg", CLASS | TEACHERS),
    row("GET /gallery/{waiting_entry}/picture.svg", OWNER | TEACHERS),
    row("POST /gallery/{shown_entry}/remix/", CLASS | TEACHERS),
    row("POST /gallery/{waiting_entry}/remix/", NO_ONE),
    row("POST /gallery/{waiting_entry}/decision/", TEACHERS, decision="approve", seen_as="waiting"),
]

LMS = "/administration/sign-in/lms"
LOGIN = {"iss": "https://lms.example.org", "login_hint": "1"}
PLATFORM = {"name": "L", "issuer": "https://lms.example.org", "client_id": "other"}
PLATFORM |= {f"{each}_url": "https://lms.example.org/x" for each in ("auth", "token", "jwks")}
LTI = [
    row("GET /lti/jwks/", EVERYONE),
    row("GET /lti/login/?iss=https://lms.example.org&login_hint=1", EVERYONE),
    row("POST /lti/login/", EVERYONE, **LOGIN),
    row("GET /lti/check/{lms_state}/", EVERYONE),
    # These take a token, a launch's cookie or a secret, which no sign-in stands in for.
    row("POST /lti/launch/", NO_ONE, state="{lms_state}", id_token="a.b.c"),
    row("GET /lti/arrive/{lms_verified}/", NO_ONE),
    row("POST /lti/arrive/{lms_verified}/", NO_ONE, account="new"),
    row("GET /lti/register/unknown/", NO_ONE),
    row("GET /lti/pick/{lms_picking}/", AUTHOR),
    row("POST /lti/pick/{lms_picking}/", AUTHOR, challenges="open"),
    row(f"GET {C}/lms/", TEACHERS),
    row(f"POST {C}/lms/retry/", TEACHERS),
    row(f"POST {C}/lms/list/", TEACHERS),
    row(f"POST {C}/lms/grades/{{task}}/send/", TEACHERS),
    row(f"POST {C}/lms/grades/{{task}}/stop/", TEACHERS),
    row(f"GET {LMS}/", ADMIN),
    row(f"POST {LMS}/", ADMIN, name="L", site_url="https://lms.example.org"),
    row(f"POST {LMS}/invitations/{{lms_invitation}}/withdraw/", ADMIN),
    row(f"GET {LMS}/new/", ADMIN),
    row(f"POST {LMS}/new/", ADMIN, **PLATFORM),
    row(f"POST {LMS}/key/", ADMIN),
    row(f"GET {LMS}/{{lms}}/", ADMIN),
    row(f"POST {LMS}/{{lms}}/", ADMIN, **PLATFORM),
    row(f"POST {LMS}/{{lms}}/change/", ADMIN, action="off"),
    row(f"GET {LMS}/{{lms}}/remove/", ADMIN),
    row(f"POST {LMS}/{{lms}}/remove/", ADMIN),
]

ROUTES = SITE + ACCOUNTS + CLASSES + TEACHING + WORK + STUDIO + VERSUS + BRIDGE + POLLS + PROJECTS
ROUTES += PLANS + SCHEMES + SINGLE_SIGN_ON
ROUTES += GROUPS_AND_TESTS
ROUTES += LTI
