"""An LMS on loopback. PyPI's lti1p3platform, which we did not write, speaks the protocol.

This file gives it storage, routes and two pages. It answers as `localhost`, which to a browser is
another site than our 127.0.0.1. The library has no dynamic registration, so that part is ours.
"""

import json
import threading
from dataclasses import dataclass, field
from functools import cache
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qsl, urlencode, urlsplit

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from lti1p3platform.exceptions import LineItemNotFoundException, LtiException
from lti1p3platform.ltiplatform import LTI1P3PlatformConfAbstract
from lti1p3platform.membership import Context
from lti1p3platform.message_launch import LTIAdvantageMessageLaunchAbstract
from lti1p3platform.oidc_login import OIDCLoginAbstract
from lti1p3platform.registration import Registration
from lti1p3platform.request import Request
from lti1p3platform.response import generate_next_link
from lti1p3platform.score import UpdateScoreStatus
from lti1p3platform.service_connector import AssignmentsGradesService, NamesRoleProvisioningService

MEMBERSHIP = "http://purl.imsglobal.org/vocab/lis/v2/membership"
INSTRUCTOR, LEARNER = f"{MEMBERSHIP}#Instructor", f"{MEMBERSHIP}#Learner"
TOOL_CONFIGURATION = "https://purl.imsglobal.org/spec/lti-tool-configuration"
REGISTRATION_TOKEN = "a-registration-token"
_ids = count(1)


@cache
def key_named(name):
    return rsa.generate_private_key(public_exponent=65537, key_size=2048)


@dataclass
class Member:
    id: str
    name: str
    roles: list[str] = field(default_factory=lambda: [LEARNER])
    email: str = ""
    status: str = "Active"


@dataclass
class Link:
    id: str
    title: str
    custom: dict
    url: str = ""
    line_item: str | None = None


@dataclass
class Course:
    title: str
    id: str = field(default_factory=lambda: f"course-{next(_ids)}")
    members: list[Member] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    # Both by the line item's number. `scores` keeps all that was accepted, in order.
    line_items: dict[str, dict] = field(default_factory=dict)
    scores: dict[str, list[dict]] = field(default_factory=dict)

    def add(self, name, *roles, **more):
        more.setdefault("id", f"user-{next(_ids)}")
        self.members.append(Member(name=name, roles=list(roles or [LEARNER]), **more))
        return self.members[-1]


class _Registration(Registration):
    change = None

    def platform_encode_and_sign(self, payload, expiration=None):
        changed = self.change(payload) if self.change else payload
        return super().platform_encode_and_sign(changed, expiration)

    def get_kid(self):
        # The library's own wants PEM text, and reading that takes 50 ms for each token.
        return self.get_jwks()[0]["kid"]


class _Configuration(LTI1P3PlatformConfAbstract):
    def init_platform_config(self, lms):
        key = key_named(lms.key_name)
        public = key.public_key().public_bytes(
            serialization.Encoding.PEM, serialization.PublicFormat.SubjectPublicKeyInfo
        )
        self._registration = (
            _Registration()
            .set_iss(lms.issuer)
            .set_client_id(lms.client_id)
            .set_deployment_id(lms.deployment_id)
            .set_oidc_login_url(f"{lms.tool_url}/lti/login/")
            .set_launch_url(f"{lms.tool_url}/lti/launch/")
            .set_deeplink_launch_url(f"{lms.tool_url}/lti/launch/")
            .set_tool_key_set_url(f"{lms.tool_url}/lti/jwks/")
            .set_tool_key_set(lms.tool_keys)
            .set_platform_public_key(public.decode())
            .set_platform_private_key(key)
        )

    def get_registration_by_params(self, **kwargs):
        return self._registration


class _Request(Request):
    def build_metadata(self, request):
        return request


class _Login(OIDCLoginAbstract):
    def set_lti_message_hint(self, hint):
        self._lti_message_hint = hint

    def get_redirect(self, url):
        return url


class _Launch(LTIAdvantageMessageLaunchAbstract):
    def render_launch_form(self, launch_data):
        fields = {name: launch_data[name] for name in ("id_token", "state")}
        return launch_data["launch_url"], fields


def _page_of(rows, page, limit):
    start, size = (int(page) - 1) * int(limit), int(limit)
    return {"content": rows[start : start + size], "has_next": start + size < len(rows)}


class _Grades(AssignmentsGradesService):
    def __init__(self, request, lms, course):
        super().__init__(request, lms.configuration(), lms.line_items_url(course))
        self.lms, self.course = lms, course

    def find_lineitems(self, page=1, limit=100, resource_link_id=None, resource_id=None, tag=None):
        wanted = {"resourceLinkId": resource_link_id, "resourceId": resource_id, "tag": tag}
        rows = [
            item
            for item in self.course.line_items.values()
            if all(value is None or item.get(name) == value for name, value in wanted.items())
        ]
        return _page_of(rows, page, limit)

    def find_lineitem(self, line_item_id):
        if line_item_id not in self.course.line_items:
            raise LineItemNotFoundException
        return self.course.line_items[line_item_id]

    def create_lineitem(self, creation_data):
        return self.course.line_items[self.lms.add_line_item(self.course, **creation_data)]

    def update_lineitem(self, update_data):
        item = self.find_lineitem(update_data["id"])
        item.update(update_data | {"id": item["id"]})
        return item

    def delete_lineitem(self, line_item_id):
        self.find_lineitem(line_item_id)
        del self.course.line_items[line_item_id]

    def update_score(self, line_item_id, score):
        self.find_lineitem(line_item_id)
        scores = self.course.scores.setdefault(line_item_id, [])
        earlier = [old["timestamp"] for old in scores if old["userId"] == score["userId"]]
        if earlier and score["timestamp"] <= max(earlier):
            return UpdateScoreStatus.OLD_TIMESTAMP
        scores.append(score)
        return UpdateScoreStatus.SUCCESS

    def get_results(self, line_item_id, page=1, limit=100, user_id=None):
        latest = {score["userId"]: score for score in self.course.scores.get(line_item_id, [])}
        rows = [
            {"userId": who, "resultScore": score.get("scoreGiven")}
            for who, score in latest.items()
            if user_id in (None, who)
        ]
        return _page_of(rows, page, limit)


class _Members(NamesRoleProvisioningService):
    def __init__(self, request, lms, course):
        super().__init__(request, lms.configuration(), lms.memberships_url(course))
        self.course = course

    def get_member_data_page(self, page=1, limit=100, role=None, since=None):
        rows = [
            {"user_id": member.id, "name": member.name, "roles": member.roles}
            | {"status": member.status}
            | ({"email": member.email} if member.email else {})
            for member in self.course.members
        ]
        return _page_of(rows, page, limit)

    def get_context_by_id(self):
        return Context(self.course.id, self.course.title, self.course.title)


class Lms:
    """`with Lms() as lms`. Set `tool_url`, and `tool_keys` if our server is the test client."""

    def __init__(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.lms = self
        self.url = f"http://localhost:{self._server.server_port}"
        self.reset()

    def reset(self):
        self.issuer, self.client_id, self.deployment_id = self.url, "rigroom", "deployment-1"
        self.tool_url, self.tool_keys, self.key_name = "http://testserver", None, "first"
        self.courses, self.page_size = {}, 100
        # Each call as (method, path), what deep linking returned, and what registered itself.
        self.calls, self.picked, self.registered = [], [], []
        # May answer (status, headers, body) in the LMS's place, given the method and the path.
        self.fault = lambda method, path: None

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *error):
        self._server.shutdown()
        self._server.server_close()

    def configuration(self):
        return _Configuration(lms=self)

    def addresses(self):
        return {
            "issuer": self.issuer,
            "client_id": self.client_id,
            "auth_url": f"{self.url}/authorize",
            "token_url": f"{self.url}/token",
            "jwks_url": f"{self.url}/jwks",
        }

    def add_arguments(self):
        """For `rigroom lti add`."""
        named = self.addresses() | {"name": "Test LMS", "deployment_id": self.deployment_id}
        return [f"--{name.replace('_', '-')}={value}" for name, value in named.items()]

    def add_course(self, title="Robotics 8"):
        course = Course(title)
        self.courses[course.id] = course
        return course

    def line_items_url(self, course):
        return f"{self.url}/courses/{course.id}/line_items"

    def memberships_url(self, course):
        return f"{self.url}/courses/{course.id}/members"

    def add_line_item(self, course, **item):
        number = str(next(_ids))
        course.line_items[number] = item | {"id": f"{self.line_items_url(course)}/{number}"}
        return number

    def add_link(self, course, title="Rigroom", custom=None, line_item=None, url=""):
        link = Link(f"link-{next(_ids)}", title, custom or {}, url)
        if line_item:
            item = {"label": title, **line_item, "resourceLinkId": link.id}
            link.line_item = self.add_line_item(course, **item)
        course.links.append(link)
        return link

    def copy_course(self, course, title):
        """Links and columns get new ids, custom parameters stay, and people are left behind."""
        copy = self.add_course(title)
        for link in course.links:
            item = course.line_items.get(link.line_item)
            self.add_link(copy, link.title, link.custom, item, link.url)
        return copy

    def login_url(self, member, course, link=None):
        """Where the LMS sends a browser. With no link, it asks for deep linking."""
        login = _Login(None, self.configuration())
        login.set_lti_message_hint(f"{course.id} {link.id if link else ''}")
        return login.initiate_login(member.id)

    def page_url(self, member, course, link=None):
        """A page of the LMS, with us in a frame."""
        return f"{self.url}/page?{urlencode({'tool': self.login_url(member, course, link)})}"

    def authorize(self, query, change=None, lifetime_s=300):
        """The address and fields of the launch. `change` is given the claims before signing."""
        course_id, _, link_id = query["lti_message_hint"].partition(" ")
        course = self.courses[course_id]
        member = next(each for each in course.members if each.id == query["login_hint"])
        link = next((each for each in course.links if each.id == link_id), None)
        configuration = self.configuration()
        configuration.get_registration().change = change
        launch = _Launch(_Request({"get_data": query}), configuration)
        launch.set_id_token_expiration(lifetime_s)
        launch.set_user_data(member.id, member.roles, member.name, member.email)
        launch.set_launch_context_claim(course.id, context_title=course.title)
        launch.set_launch_presentation_claim(return_url=f"{self.url}/return")
        launch.set_nrps(self.memberships_url(course))
        item = course.line_items.get(link.line_item) if link else None
        launch.set_ags(self.line_items_url(course), item and item["id"])
        if link:
            launch.set_resource_link_claim(link.id, title=link.title)
            launch.set_custom_parameters_claim(link.custom)
            launch.set_launch_url(link.url)
        else:
            launch.set_dl(f"{self.url}/courses/{course.id}/picked", extra_data={"for": course.id})
        return launch.lti_launch()

    def take_picked(self, course, form):
        items = self.configuration().validate_deeplinking_resp(form)
        self.picked += items
        return [
            self.add_link(course, item["title"], item["custom"], item.get("lineItem"), item["url"])
            for item in items
        ]

    def answer(self, request):
        match request["path"].strip("/").split("/"):
            case ["jwks"]:
                return 200, {}, self.configuration().get_jwks()
            case ["token"]:
                return 200, {}, self.configuration().get_access_token(request["form_data"])
            case ["authorize"]:
                return 200, {}, _self_posting(*self.authorize(request["get_data"]))
            case ["page"]:
                return 200, {}, _framing(request["get_data"]["tool"])
            case ["openid-configuration" | "registrations" as step]:
                return self._register(step, request)
            case ["courses", course_id, "picked"]:
                links = self.take_picked(self.courses[course_id], request["form_data"])
                return 200, {}, f"<h1>Links added: {len(links)}</h1>"
            case ["courses", course_id, *rest] if course_id in self.courses:
                return self._serve(self.courses[course_id], rest, request)
        return 404, {}, {}

    def _serve(self, course, path, request):
        query = request["get_data"]
        query["page"] = int(query.get("page", 1))
        query["limit"] = min(int(query.get("limit", self.page_size)), self.page_size)
        grades, members = (kind(_Request(request), self, course) for kind in (_Grades, _Members))
        match request["method"], *path:
            case "GET", "members":
                answer = members.handle_resp(members.handle_get_members)
            case "GET", "line_items":
                answer = grades.handle_resp(grades.handle_get_lineitems)
            case "POST", "line_items":
                answer = grades.handle_resp(grades.handle_create_lineitem)
            case method, "line_items", number, *below:
                handle = {
                    ("GET",): grades.handle_get_lineitem,
                    ("PUT",): grades.handle_update_lineitem,
                    ("DELETE",): grades.handle_delete_lineitem,
                    ("POST", "scores"): grades.handle_update_score,
                    ("GET", "results"): grades.handle_get_results,
                }[method, *below]
                answer = grades.handle_resp(handle, line_item_id=number)
            case _:
                return 404, {}, {}
        body, headers = answer.result, {"Content-Type": answer.media_type}
        if body and (following := body.pop("next", None)):
            headers["Link"] = generate_next_link(following)
        return answer.code, headers, body.get("content", body) if body else {}

    def _register(self, step, request):
        if request["headers"].get("Authorization") != f"Bearer {REGISTRATION_TOKEN}":
            return 401, {}, {}
        if step == "registrations":
            self.registered.append(asked := request["json"])
            tool = asked[TOOL_CONFIGURATION] | {"deployment_id": self.deployment_id}
            return 200, {}, asked | {"client_id": self.client_id, TOOL_CONFIGURATION: tool}
        return 200, {}, self.openid_configuration()

    def openid_configuration(self):
        return {
            "issuer": self.issuer,
            "authorization_endpoint": f"{self.url}/authorize",
            "token_endpoint": f"{self.url}/token",
            "jwks_uri": f"{self.url}/jwks",
            "registration_endpoint": f"{self.url}/registrations",
            "https://purl.imsglobal.org/spec/lti-platform-configuration": {},
        }


def _self_posting(address, fields):
    inputs = (f'<input type="hidden" name="{k}" value="{escape(v)}">' for k, v in fields.items())
    form = f'<form method="post" action="{escape(address)}">{"".join(inputs)}</form>'
    return f"{form}<script>document.forms[0].submit()</script>"


def _framing(address):
    style = "width:100%;height:calc(100vh - 70px);border:1px solid #888"
    return f'<h3>Test LMS</h3><iframe name="tool" src="{escape(address)}" style="{style}"></iframe>'


class _Handler(BaseHTTPRequestHandler):
    def handle_any(self):
        lms, address = self.server.lms, urlsplit(self.path)
        text = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        is_json = "json" in self.headers.get("Content-Type", "")
        request = {
            "method": self.command,
            "path": address.path,
            "headers": self.headers,
            "get_data": dict(parse_qsl(address.query)),
            "form_data": {} if is_json else dict(parse_qsl(text)),
            "json": json.loads(text) if is_json and text else None,
        }
        lms.calls.append((self.command, address.path))
        try:
            status, headers, body = lms.fault(self.command, address.path) or lms.answer(request)
        except LtiException as error:
            status, headers, body = 400, {}, {"error": str(error)}
        if isinstance(body, str):
            kind, body = "text/html", f'<!doctype html><link rel="icon" href="data:,">{body}'
        else:
            kind, body = "application/json", "" if status == 204 else json.dumps(body)
        self.send_response(status)
        usual = {"Content-Type": kind, "Content-Length": len(body.encode())}
        for name, value in (usual | headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body.encode())

    do_GET = do_POST = do_PUT = do_DELETE = handle_any

    def log_message(self, *arguments):
        pass
