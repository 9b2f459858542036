"""Settings, all from the environment. docs/configuration.md lists the variables."""

from pathlib import Path
from typing import Any

import django_stubs_ext
import environ

from config.data_folder import default_data_dir, stored_secret_key

django_stubs_ext.monkeypatch()
env = environ.Env()

CONFIG_DIR = Path(__file__).resolve().parent
DATA_DIR = Path(env.str("RIGROOM_DATA_DIR", "") or default_data_dir(CONFIG_DIR.parent)).resolve()
DATABASE_URL: str = env.str("DATABASE_URL", "")
REDIS_URL: str = env.str("REDIS_URL", "")
# Without Redis, the worker, the timer and the channel layer live in the web process.
EMBEDDED = not REDIS_URL

DEBUG: bool = env.bool("RIGROOM_DEBUG", False)
SECRET_KEY: str = env.str("RIGROOM_SECRET_KEY", "") or stored_secret_key(DATA_DIR)
LOOPBACK_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
ALLOWED_HOSTS: list[str] = env.list("RIGROOM_ALLOWED_HOSTS", default=LOOPBACK_HOSTS)

INSTALLED_APPS = [
    "config",
    "common",
    "accounts",
    "challenges",
    "classrooms",
    "versus",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "config.middleware.StaticFiles",
    "config.middleware.ContentSecurityPolicy",
    "django.middleware.gzip.GZipMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "config.errors.RejectionPages",
]
ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"
AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "NumericPassword", "UserAttributeSimilarity")
]
# Bounds a sign-in that should end with the browser, since some browsers restore their cookies.
SESSION_COOKIE_AGE = 12 * 3600
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
CSRF_FAILURE_VIEW = "config.errors.csrf_failure"
# The largest request body. The ASGI edge refuses more before Django reads it.
DATA_UPLOAD_MAX_MEMORY_SIZE = 8 * 1024 * 1024

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

DATABASES: dict[str, dict[str, Any]] = {
    "default": env.db_url_config(DATABASE_URL)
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
else:
    # Every request has a thread of its own, so only a pool bounds the connections.
    DATABASES["default"].setdefault("OPTIONS", {})["pool"] = {"min_size": 1, "max_size": 16}
    DATABASES["default"]["CONN_HEALTH_CHECKS"] = True

CHANNEL_LAYERS = {
    "default": {"BACKEND": "config.embedded.layer.ProcessChannelLayer"}
    if EMBEDDED
    else {
        # Unlike the core layer, this one keeps idle sockets and survives a Redis restart.
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [REDIS_URL]},
    }
}
REPLAY_PROCESSES: int = env.int("RIGROOM_REPLAY_PROCESSES", 2)

# Where others reach this server, for emails and printed cards.
PUBLIC_URL: str = env.str("RIGROOM_PUBLIC_URL", "").rstrip("/")
EMAIL_URL: str = env.str("RIGROOM_EMAIL_URL", "")
if EMAIL_URL:
    vars().update(env.email_url_config(EMAIL_URL))
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL: str = env.str("RIGROOM_EMAIL_FROM", "rigroom@localhost")

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English")]
LOCALE_PATHS = [CONFIG_DIR / "locale"]
TIME_ZONE = "UTC"
USE_TZ = True

BUILT_DIR = Path(env.str("RIGROOM_BUILT_DIR", "") or CONFIG_DIR / "built")
# Set by `make dev`, to load the front end from Vite's server.
VITE_URL: str = env.str("RIGROOM_VITE_URL", "")
STATIC_URL = "/static/"
STATICFILES_DIRS = [BUILT_DIR]
# Files are served from where they are, so that no installation needs a collectstatic step.
WHITENOISE_USE_FINDERS = True
WHITENOISE_IMMUTABLE_FILE_TEST = r"^/static/assets/"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": env.str("RIGROOM_LOG_LEVEL", "WARNING")},
    # A refused request is the caller's business, and a flood of them would fill the terminal.
    "loggers": {
        "django": {"handlers": []},
        "django.request": {"level": "ERROR"},
        "django.security": {"level": "CRITICAL"},
    },
}
