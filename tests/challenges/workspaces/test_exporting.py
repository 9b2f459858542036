from django.utils import timezone

from accounts.models import User
from challenges.models import Challenge, Workspace
from challenges.workspaces.personal_data import stream_workspace, with_copies


def test_each_workspace_gets_its_own_copies_whichever_are_read(db):
    owner, challenge = User.objects.create(role="student"), Challenge.objects.create(slug="any")
    now = timezone.now()
    for context, names in {"a": "12", "b": "", "unread": "34", "c": "5", "d": ""}.items():
        workspace = owner.workspaces.create(challenge=challenge, context=context, saved_at=now)
        for name in names:
            workspace.copies.create(kind="named", name=name, saved_at=now)
    found = {
        row.context: "".join(copy["name"] for copy in stream_workspace(row)["copies"])
        for row in with_copies(Workspace.objects.all())
        if row.context != "unread"
    }
    assert found == {"a": "12", "b": "", "c": "5", "d": ""}
