from django.urls import URLPattern, URLResolver

urlpatterns: list[URLPattern | URLResolver] = []

socket_patterns: list[URLPattern] = []
