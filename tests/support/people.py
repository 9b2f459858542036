"""People for tests whose subject is not signing in."""

from django.test import Client

from tests.support import clients


def make_person(role, name=""):
    from accounts.models import User

    return User.objects.create(role=role, name=name)


def make_class(teacher, student_names=(), name="7B"):
    from classrooms.models import Classroom

    classroom = Classroom.objects.create(name=name)
    classroom.teachers.add(teacher)
    for student_name in student_names:
        classroom.enrolments.create(student=make_person("student", student_name))
    return classroom


def session_of(user):
    """A sign-in cookie's value. Call it inside `server.python` for a real server."""
    client = Client()
    client.force_login(user)
    return client.cookies["sessionid"].value


def seed_class(server, student_names=()):
    """Makes a teacher and their class on a real server, and returns ids and sign-in cookies."""
    return server.python(f"""
        import json
        from tests.support.people import make_class, make_person, session_of

        def described(user):
            return dict(id=str(user.id), name=user.name, session=session_of(user))

        teacher = make_person("teacher", "Sample Teacher")
        classroom = make_class(teacher, {list(student_names)!r})
        students = [described(row.student) for row in classroom.enrolments.order_by("id")]
        print(json.dumps(dict(id=classroom.id, teacher=described(teacher), students=students)))
    """)


def sign_in_page(page, server, person):
    page.context.add_cookies([{"name": "sessionid", "value": person["session"], "url": server.url}])
    return page


def signed_in_client(server, person):
    client = clients.Client(server.url)
    client.cookies.set("sessionid", person["session"], domain=client.base_url.host)
    return client
