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
        answers.append({key: value for key, value in answer.json().items() if key != "serverTime"})
    return answers
