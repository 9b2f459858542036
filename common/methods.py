"""Which HTTP methods a page takes."""

from django.views.decorators.http import require_http_methods

shows_a_form = require_http_methods(["GET", "HEAD", "POST"])
