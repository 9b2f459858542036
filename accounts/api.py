from django.http import HttpRequest
from django.middleware.csrf import get_token
from ninja import Router, Schema

from accounts.access import current_user, person_of, user_or_new_visitor
from accounts.guests import become_guest
from accounts.schemas import Me

router = Router(tags=["accounts"])


@router.get("/me", response=Me)
def me(request: HttpRequest) -> Me:
    """Who is signed in, if anyone. Sets the CSRF cookie."""
    get_token(request)
    return {"user": person_of(current_user(request))}


@router.post("/visitors", response=Me)
def become_visitor(request: HttpRequest) -> Me:
    """Makes an anonymous owner for this browser's work, unless someone is signed in."""
    return {"user": person_of(user_or_new_visitor(request))}


class NewGuest(Schema):
    nickname: str


@router.post("/guests", response=Me)
def sign_in_guest(request: HttpRequest, body: NewGuest) -> Me:
    """Signs in a guest, or renames this one. 409 while a student or teacher is signed in."""
    return {"user": person_of(become_guest(request, body.nickname))}
