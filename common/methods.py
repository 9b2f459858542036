"""Which HTTP methods a page takes, and what was posted to it."""

from django.http import HttpRequest, QueryDict
from django.views.decorators.http import require_http_methods

shows_a_form = require_http_methods(["GET", "HEAD", "POST"])


def posted(request: HttpRequest) -> QueryDict | None:
    """A form's data: None leaves it unbound."""
    return request.POST if request.method == "POST" else None
