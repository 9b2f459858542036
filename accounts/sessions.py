"""Django's sessions in the database, read in one query with the person who is signed in."""

from datetime import datetime
from functools import lru_cache
from typing import Any
from uuid import UUID

from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import QuerySet, Subquery
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from accounts.models import User
from common.prepared import prepared

MOST_REMEMBERED = 20_000

# Whose each session was when this process last met it. It only says whom to ask for.
_last_person: dict[str, UUID] = {}


@prepared
def _stored(key: str, now: datetime) -> QuerySet[Session, str]:
    live = Session.objects.filter(session_key=key, expire_date__gt=now)
    return live.values_list("session_data", flat=True)


@prepared
def _person_and_stored(person_id: UUID, key: str, now: datetime) -> QuerySet[User]:
    return User.objects.filter(id=person_id).annotate(stored=Subquery(_stored.query(key, now)))


class SessionStore(db.SessionStore):
    _person: User | None = None
    _is_new = False

    def person(self) -> User | None:
        """Who is signed in, for pages and sockets alike. A sign-in that has been ended is wiped."""
        if SESSION_KEY not in self:
            return None
        person_id, key = UUID(self[SESSION_KEY]), self.session_key or ""
        person = self._person
        if person is None or person.id != person_id:
            person = _person_and_stored.first(person_id, key, timezone.now())
            self._note_person()
        if person is None or not person.is_active:
            return None
        if constant_time_compare(self.get(HASH_SESSION_KEY, ""), person.get_session_auth_hash()):
            return person
        self.flush()
        return None

    def load(self) -> dict[str, Any]:
        key, now = self.session_key or "", timezone.now()
        if person_id := _last_person.get(key):
            self._person = _person_and_stored.first(person_id, key, now)
        stored = vars(self._person)["stored"] if self._person else _stored.first(key, now)
        if stored is None:
            self._session_key = None
            return {}
        return dict(self.serializer().loads(_verified(stored)))

    def create(self) -> None:
        """The row is written once, by `save`, when it is known what it holds."""
        self._session_key = self._get_new_session_key()  # type: ignore[attr-defined]
        self._is_new = self.modified = True
        vars(self).setdefault("_session_cache", {})

    def exists(self, session_key: str) -> bool:
        """Django asks only about a new key. That has 165 random bits, and its column is unique."""
        return False

    def save(self, must_create: bool = False) -> None:
        if self.session_key is None:
            self.create()
        super().save(must_create or self._is_new)
        self._is_new = False
        self._note_person()

    def _note_person(self) -> None:
        if len(_last_person) >= MOST_REMEMBERED:
            _last_person.clear()
        if self.session_key and SESSION_KEY in self:
            _last_person[self.session_key] = UUID(self[SESSION_KEY])


@lru_cache(maxsize=4096)
def _verified(stored: str) -> bytes:
    """As JSON, so that each request gets values of its own."""
    store = db.SessionStore()
    return bytes(store.serializer().dumps(store.decode(stored)))
