"""All settings. docs/operations.md lists the environment variables that they read."""

import re
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

from screengloss import home, logs
from screengloss.security.settings import *  # noqa: F403

env = environ.Env()

HOME = Path(env.str("SCREENGLOSS_HOME", "") or "~/.screengloss").expanduser().resolve()
HOME.mkdir(mode=0o700, parents=True, exist_ok=True)
PACKAGE = Path(__file__).parent
# A wheel carries templates and static files inside the package; a checkout has them at its root.
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parents[1]

DEBUG = False
GIVEN_KEY = env.str("SCREENGLOSS_SECRET_KEY", "")
SECRET_KEY = GIVEN_KEY or home.secret_key(HOME)

GIVEN_URL = env.str("SCREENGLOSS_URL", "").rstrip("/")
PUBLIC_URL = GIVEN_URL or home.last_address(HOME)
_public = urlsplit(PUBLIC_URL)
if _public.scheme not in {"http", "https"} or not _public.hostname or _public.path:
    raise ImproperlyConfigured(f"SCREENGLOSS_URL must look like https://study.example, not {PUBLIC_URL!r}.")
ALLOWED_HOSTS = [_public.hostname, "127.0.0.1", "localhost", "[::1]"]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
PUBLIC_HOST, SECURE_SSL_HOST = _public.hostname, _public.netloc
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _public.scheme == "https"
RATE_FACTOR = env.float("SCREENGLOSS_RATE_FACTOR", 1)

INSTALLED_APPS = [
    "screengloss.apps.PlatformConfig",
    "hits",
    "annotations",
    "ml",
    "screengloss.apps.AdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "axes",
    "rest_framework",
    "rest_framework.authtoken",
    "drf_spectacular_sidecar",
    "screengloss.apps.SchemaConfig",
]
MIDDLEWARE = [
    "screengloss.security.proxy.ProxyMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "screengloss.middleware.GuardMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "screengloss.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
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

if env.str("DATABASE_URL", ""):
    _database = env.db_url("DATABASE_URL")
else:
    _database = {"ENGINE": "django.db.backends.sqlite3", "NAME": str(HOME / "screengloss.sqlite3")}
if _database.get("ENGINE") == "django.db.backends.sqlite3":
    _database["OPTIONS"] = {
        # A deferred transaction that starts to write fails at once if another wrote first.
        "transaction_mode": "IMMEDIATE",
        "timeout": 60,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA cache_size=-32000",
    }
elif _database.get("ENGINE") == "django.db.backends.postgresql":
    # Without these, a host that has vanished holds a process for hours.
    _patience = {"connect_timeout": 5, "tcp_user_timeout": 45_000}
    _keepalives = {"keepalives_idle": 30, "keepalives_interval": 5, "keepalives_count": 3}
    _database["OPTIONS"] = _patience | _keepalives | _database.get("OPTIONS", {})
else:
    raise ImproperlyConfigured("DATABASE_URL must start with postgres:// or sqlite://.")
DATABASES = {"default": {**_database, "CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

BROKER_URL = env.str("CELERY_BROKER_URL", "") or f"sqla+sqlite:///{HOME / 'broker.sqlite3'}?timeout=30"
JOB_LEASE_SECONDS = env.int("SCREENGLOSS_JOB_LEASE_SECONDS", 30)

INFERENCE_URL = env.str("SCREENGLOSS_INFERENCE_URL", "").rstrip("/")
if INFERENCE_URL and not INFERENCE_URL.startswith(("http://", "https://")):
    raise ImproperlyConfigured(
        f"SCREENGLOSS_INFERENCE_URL must look like http://gpu:8001, not {INFERENCE_URL!r}."
    )
INFERENCE_TIMEOUT = env.float("SCREENGLOSS_INFERENCE_TIMEOUT", 90)
WARM_MODELS = max(1, env.int("SCREENGLOSS_WARM_MODELS", 3))
PRETRAINED_CAPTIONER = env.str("SCREENGLOSS_PRETRAINED_CAPTIONER", "")
SPEECH_MODEL = env.str("SCREENGLOSS_SPEECH_MODEL", "") or "openai/whisper-base"

MARKETPLACE_POLL_SECONDS = env.float("SCREENGLOSS_MARKETPLACE_POLL_SECONDS", 60)
MARKETPLACE_TIMEOUT = env.float("SCREENGLOSS_MARKETPLACE_TIMEOUT", 15)
PROLIFIC_API_TOKEN = env.str("PROLIFIC_API_TOKEN", "").strip()
PROLIFIC_PROJECT_ID = env.str("PROLIFIC_PROJECT_ID", "").strip()
PROLIFIC_API_URL = env.str("PROLIFIC_API_URL", "https://api.prolific.com").rstrip("/")
PROLIFIC_APP_URL = env.str("PROLIFIC_APP_URL", "https://app.prolific.com").rstrip("/")
MTURK_ENDPOINT_URL = env.str("MTURK_ENDPOINT_URL", "")
MTURK_WORKER_URL = env.str("MTURK_WORKER_URL", "").rstrip("/")
MTURK_KEYS = [
    env.str(f"AWS_{name}", "") or None for name in ("ACCESS_KEY_ID", "SECRET_ACCESS_KEY", "SESSION_TOKEN")
]

MEDIA_ROOT = HOME / "files"
FILES_URL = env.str("SCREENGLOSS_FILES_URL", "").strip().rstrip("/")
if FILES_URL and not re.fullmatch(r"s3://[\w.-]+(/\w[\w.-]*)*", FILES_URL):
    raise ImproperlyConfigured("SCREENGLOSS_FILES_URL must look like s3://bucket or s3://bucket/folder.")
STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS / "static"]
WHITENOISE_USE_FINDERS = True  # no collectstatic step
DATA_UPLOAD_MAX_NUMBER_FILES = 1000
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5000
MAX_UPLOAD_BYTES = 8 * 2**30

LOGIN_URL = "admin:login"
LOGIN_REDIRECT_URL = "admin:index"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
USE_I18N = False
LANGUAGE_CODE = "en-gb"  # for the dates in lists
TIME_ZONE = env.str("SCREENGLOSS_TIME_ZONE", "UTC")

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "rest_framework.authentication.TokenAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["screengloss.api.policy.HasRole"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_FILTER_BACKENDS": ["django_filters.rest_framework.DjangoFilterBackend"],
    "DEFAULT_PAGINATION_CLASS": "screengloss.api.policy.Paging",
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "screengloss.api.policy.handle_exception",
    "UNICODE_JSON": False,  # an error may quote half of an emoji, which UTF-8 cannot hold
    "URL_FORMAT_OVERRIDE": None,  # `format` names an export's format
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Screengloss API",
    "DESCRIPTION": "Send `Authorization: Token <your token>`. The admin's API page makes one.",
    "VERSION": "1",
    "COMPONENT_SPLIT_REQUEST": True,
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_PERMISSIONS": ["screengloss.api.policy.HasRole"],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "POSTPROCESSING_HOOKS": ["screengloss.api.schema.add_errors"],
}

_process = env.str("SCREENGLOSS_PROCESS", "")  # `serve` names its children
_level = env.str("SCREENGLOSS_LOG_LEVEL", "").upper() or ("INFO" if _process else "WARNING")
if _level not in ("DEBUG", "INFO", "WARNING", "ERROR"):
    raise ImproperlyConfigured(f"SCREENGLOSS_LOG_LEVEL must be DEBUG, INFO, WARNING or ERROR, not {_level}.")
_secrets = [
    *(SECRET_KEY, PROLIFIC_API_TOKEN, *MTURK_KEYS),
    *(_database.get("PASSWORD"), env.str("AWS_S3_SECRET_ACCESS_KEY", "")),
]
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {"()": partial(logs.RedactingFormatter, _process or "command", _secrets)},
    },
    "filters": {"outages": {"()": "screengloss.outages.OneLine"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain", "filters": ["outages"]}},
    # Below warnings, libraries log whole requests with their credentials.
    "root": {"handlers": ["stderr"], "level": "ERROR" if _level == "ERROR" else "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        **{name: {"level": _level} for name in ("screengloss", "hits", "annotations", "ml")},
    },
}
