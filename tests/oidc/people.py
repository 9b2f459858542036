"""Someone at a computer, on their way through a provider."""

from io import StringIO
from urllib.parse import urlsplit

from django.core.management import call_command
from django.test import Client

from oidc.models import Provider
from tests.support.classes import card_of, name_in

ADA, BEN = "ada.lovelace@school.example", "ben.okri@school.example"
PASSWORD = "seven-quiet-robots"


def command(*arguments):
    call_command("oidc", *map(str, arguments), stdout=(printed := StringIO()))
    return printed.getvalue()


def register(service, *more, secret="Zsecret"):
    names = ["--name", "School ID", "--client-id", "rigroom", "--client-secret", secret]
    limit = [] if "--any-domain" in more else ["--domain", "school.example"]
    command("add", "other", "--discovery-url", service.url, *names, *limit, *more)
    return Provider.objects.latest("id")


class Computer:
    def __init__(self, service, provider, user=None):
        self.service, self.provider, self.client = service, provider, Client()
        if user:
            self.client.force_login(user)

    @property
    def name(self):
        return name_in(self.client)

    def set_out(self, login, query="", **claims):
        """Returns the path to which the provider sends them back."""
        sent_to = self.client.get(self.provider.get_absolute_url() + query)["Location"]
        back = urlsplit(self.service.sign_in(sent_to, login, **claims))
        return f"{back.path}?{back.query}"

    def arrive(self, login, query="", **claims):
        answer = self.client.get(self.set_out(login, query, **claims))
        self.welcome = answer.get("Location")
        return answer

    def say(self, step, **typed):
        return self.client.post(self.welcome.replace("/?", f"/{step}/?"), typed)

    def join(self, login, room, **claims):
        self.arrive(login, **claims)
        return self.say("new", code=room.classroom.code)

    def show_card(self, place, **more):
        return self.say("card", code=place.classroom.code, secret=card_of(place).secret, **more)


def cause_of(answer):
    return answer.context["rejection"].problems[0]["code"] if answer.status_code != 302 else None
