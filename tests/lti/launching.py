"""A browser's part in a launch, played by Django's test client."""

import re
from html import unescape
from urllib.parse import parse_qsl, urlsplit

from django.contrib.auth import get_user
from django.test import Client
from django.test.client import ClientHandler

LTI = "https://purl.imsglobal.org/spec/lti/claim"
PICKING = "https://purl.imsglobal.org/spec/lti-dl/claim/deep_linking_settings"
# Shared, since each new one lists every static file.
HANDLER = ClientHandler(enforce_csrf_checks=False)


def cause_of(answer):
    found = re.search(r'data-cause="([^"]+)"', answer.text)
    return found and found[1]


def path_of(answer):
    return answer.request["PATH_INFO"]


class Browser(Client):
    def __init__(self, lms, **options):
        super().__init__(**options)
        self.lms, self.handler = lms, HANDLER

    @property
    def user(self):
        return user if (user := get_user(self)).is_authenticated else None

    def begin(self, member, course, link=None, **signing):
        """As far as the form that the LMS has the browser post to us."""
        answer = self.get(self.lms.login_url(member, course, link))
        if answer["Location"].startswith("/lti/check/"):
            answer = self.get(answer["Location"])
        query = dict(parse_qsl(urlsplit(answer["Location"]).query))
        return self.lms.authorize(query, **signing)[1]

    def finish(self, fields):
        return self.post("/lti/launch/", fields, follow=True)

    def launch(self, member, course, link=None, **signing):
        return self.finish(self.begin(member, course, link, **signing))

    def answer(self, page, **fields):
        return self.post(path_of(page), fields, follow=True)

    def pick(self, teacher, course, change=None, **fields):
        """The links that the LMS then has."""
        page = self.answer(self.launch(teacher, course, change=change), **fields)
        token = unescape(re.search(r'name="JWT" value="([^"]+)"', page.text)[1])
        return self.lms.take_picked(course, {"JWT": token})
