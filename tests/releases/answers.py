from django.test import Client

from accounts.models import User


def answers_to(questions):
    """What the API tells each person at each path, less what changes with the clock."""
    answers = []
    for person, path in questions:
        client = Client()
        client.force_login(User.objects.get(id=person))
        answer = client.get(path)
        assert answer.status_code == 200, (path, answer.content)
        told = answer.json(object_hook=_without_worded_time)
        answers.append({key: value for key, value in told.items() if key != "serverTime"})
    return answers


def _without_worded_time(fields):
    """A time in words names its year only once that is over."""
    return {key: value for key, value in fields.items() if key != "when"}
