"""Settings, all from the environment. docs/running/operating.md lists the variables."""

import sys
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
import environ

from config import environment as env
from operations.data_folder import default_data_dir, stored_secret_key

django_stubs_ext.monkeypatch()

CONFIG_DIR = Path(__file__).resolve().parent
DATA_DIR = Path(env.text("RIGROOM_DATA_DIR") or default_data_dir(CONFIG_DIR.parent)).resolve()
DATABASE_URL = env.url("DATABASE_URL", ["postgres", "postgresql", "sqlite"])
REDIS_URL = env.url("REDIS_URL", ["redis", "rediss"])
if REDIS_URL and not DATABASE_URL:
    raise env.BadSetting("DATABASE_URL", "must be set when REDIS_URL is")
# Without Redis, the worker, the timer and the channel layer live in the web process.
EMBEDDED = not REDIS_URL

# Where others reach this server, for emails and printed cards.
PUBLIC_URL = env.origin("RIGROOM_PUBLIC_URL")
LOOPBACK_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
ALLOWED_HOSTS = env.text("RIGROOM_ALLOWED_HOSTS").replace(",", " ").split() or [*LOOPBACK_HOSTS]
if PUBLIC_URL:
    ALLOWED_HOSTS.append(urlsplit(PUBLIC_URL).hostname or "")
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]

DEBUG = env.flag("RIGROOM_DEBUG")
GIVEN_SECRET_KEY = env.text("RIGROOM_SECRET_KEY")
if PUBLIC_URL and not EMBEDDED and len(GIVEN_SECRET_KEY) < 50:
    raise env.BadSetting("RIGROOM_SECRET_KEY", "must be 50 or more random characters")
SECRET_KEY = GIVEN_SECRET_KEY or stored_secret_key(DATA_DIR)
METRICS_TOKEN = env.text("RIGROOM_METRICS_TOKEN")

if PUBLIC_URL.startswith("https://"):
    # TLS ends at a proxy, which must be the only way in and must set this header itself.
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = ["^(healthz|readyz|metrics)$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

INSTALLED_APPS = [
    "config",
    "common",
    "accounts",
    "challenges",
    "classrooms",
    "versus",
    "projects",
    "labs",
    "lti",
    "oidc",
    "bridge",
    "offline",
    "operations",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.humanize",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "common.catalogues.CatalogueScripts",
    "config.server.logs.RequestLog",
    "lti.frames.LmsFrames",
    "config.server.middleware.ContentSecurityPolicy",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "config.server.middleware.Compression",
    "config.server.repeats.RepeatedForms",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "config.server.middleware.KnownHosts",
    "django.middleware.csrf.CsrfViewMiddleware",
    "config.server.middleware.WhoIsAsking",
    "django.contrib.messages.middleware.MessageMiddleware",
    "config.server.errors.RejectionPages",
    "config.server.middleware.TestMode",
    "config.server.middleware.CodeGuesses",
]
ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"
AUTH_USER_MODEL = "accounts.User"
# Pages of higher apps, which `accounts` sends people to or keeps students from.
LOGIN_URL = "sign-in"
STUDENT_HOME_URL, TEACHER_HOME_URL = "student-home", "class-list"
TEACHERS_PAGES = ("/classes/", "/studio/", "/administration/", "/account/")
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "NumericPassword", "UserAttributeSimilarity")
]
# Bounds a sign-in that should end with the browser, since some browsers restore their cookies.
SESSION_COOKIE_AGE = 12 * 3600
SESSION_ENGINE = "accounts.sessions"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
CSRF_FAILURE_VIEW = "config.server.errors.csrf_failure"
# The largest request body. The ASGI edge refuses more before Django reads it.
DATA_UPLOAD_MAX_MEMORY_SIZE = 8 * 1024 * 1024

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["common.form_keys"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]

DATABASES: dict[str, dict[str, Any]] = {
    "default": environ.Env.db_url_config(DATABASE_URL)
    if DATABASE_URL
    else {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "rigroom.sqlite3"}
}
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A deferred transaction that turns into a write fails at once when another is writing.
    DATABASES["default"]["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL",
    }
    # Opening one reads the whole schema, and closing the last one rewrites the file.
    DATABASES["default"]["CONN_MAX_AGE"] = None
else:
    # Slow requests get threads of their own, so only a pool bounds the connections.
    DATABASES["default"].setdefault("OPTIONS", {})["pool"] = {
        "min_size": 1,
        "max_size": 16,
        "timeout": 15,
    }
    DATABASES["default"]["CONN_HEALTH_CHECKS"] = True
    # The uses after which a statement of `common.prepared` keeps its plan.
    DATABASES["default"]["OPTIONS"]["prepare_threshold"] = 2

CHANNEL_LAYERS = {
    "default": {"BACKEND": "config.server.embedded.layer.ProcessChannelLayer"}
    if EMBEDDED
    else {
        # Unlike the core layer, this one keeps idle sockets and survives a Redis restart.
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [REDIS_URL]},
    }
}
# Windows can wait for only so many processes at once.
MOST_PROCESSES = 61 if sys.platform == "win32" else 64
REPLAY_PROCESSES = env.whole_number("RIGROOM_REPLAY_PROCESSES", 2, 1, MOST_PROCESSES)

EMAIL_URL = env.email_url("RIGROOM_EMAIL_URL")
if EMAIL_URL:
    vars().update(environ.Env.email_url_config(EMAIL_URL))
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = env.text("RIGROOM_EMAIL_FROM", "rigroom@localhost")

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("es", "Español"), ("zh-hans", "简体中文")]
LANGUAGE_COOKIE_SAMESITE = "Lax"
LOCALE_PATHS = [CONFIG_DIR / "locale"]
TIME_ZONE = "UTC"
USE_TZ = True

BUILT_DIR = Path(env.text("RIGROOM_BUILT_DIR") or CONFIG_DIR / "built")
# Set by `make dev`, to load the front end from Vite's server.
VITE_URL = env.text("RIGROOM_VITE_URL")
STATIC_URL = "/static/"
STATICFILES_DIRS = [BUILT_DIR]
# Files are served from where they are, so that no installation needs a collectstatic step.
WHITENOISE_USE_FINDERS = True
WHITENOISE_IMMUTABLE_FILE_TEST = r"^/static/(assets/|browser-check\.js$)"

LOG_FORMAT = env.choice("RIGROOM_LOG_FORMAT", ["plain", "json"], "plain" if EMBEDDED else "json")
LOG_LEVEL = env.choice("RIGROOM_LOG_LEVEL", ["DEBUG", "INFO", "WARNING", "ERROR"], "WARNING")
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"},
        "json": {"()": "config.server.logs.JsonLines"},
    },
    "filters": {"quiet": {"()": "config.server.logs.NoPausedWrites"}},
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": LOG_FORMAT, "filters": ["quiet"]}
    },
    "root": {"handlers": ["console"], "level": LOG_LEVEL},
    # A refused request is the caller's business, and a flood of them would fill the terminal.
    "loggers": {
        "django": {"handlers": []},
        "django.request": {"level": "ERROR"},
        "django.security": {"level": "CRITICAL"},
    },
}
