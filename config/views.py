from django.db import DatabaseError, connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_safe


@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    except DatabaseError:
        problem = {"code": "no-database", "message": "The database does not answer."}
        return JsonResponse({"errors": [problem]}, status=503)
    return JsonResponse({"status": "ok"})
