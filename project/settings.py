import os
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from csp.constants import NONE, SELF
from django.conf import global_settings

from project.config import Config, connection_name

CONFIG = Config.read()

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries the pages inside this package; a checkout keeps them beside it.
PAGES_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent

DEBUG = CONFIG.debug
stored_key = CONFIG.prepare_data_dir()
SECRET_KEY = os.environ.get("ROLECALL_SECRET_KEY") or stored_key

OWN_APPS = [
    *("core", "inference", "roles", "memory", "fallback", "conversations"),
    *("talent", "guides", "roundtable", "project"),
]
INSTALLED_APPS = [
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.postgres",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "allauth",
    "allauth.account",
    "allauth.socialaccount",
    "django_htmx",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "knox",
    "rest_framework",
    "servestatic",
    *OWN_APPS,
]

MIDDLEWARE = [
    "servestatic.middleware.ServeStaticMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "core.screening.ScreeningMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "core.middleware.apply_preferences",
    "core.middleware.ErrorPageMiddleware",
    "core.middleware.release_database",
]

ROOT_URLCONF = "project.urls"
ASGI_APPLICATION = "project.asgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [PAGES_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.i18n",
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [PAGES_DIR / "static"]
SERVESTATIC_USE_FINDERS = True
SERVESTATIC_MAX_AGE = 0
MEDIA_ROOT = CONFIG.uploads_dir or CONFIG.data_dir / "uploads"
is_in_database = CONFIG.database_url and not CONFIG.uploads_dir
STORAGES = global_settings.STORAGES | (
    {"default": {"BACKEND": "core.storage.DatabaseStorage"}} if is_in_database else {}
)

# Languages

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("zh-hant", "繁體中文"), ("zh-hans", "简体中文")]
LOCALE_PATHS = [PACKAGE_DIR / "locale"]
TIME_ZONE = "UTC"

# Postgres and Redis

DATABASE_THREADS = 8
EMBEDDED_DATABASE = {
    "ENGINE": "django.db.backends.postgresql",
    "HOST": str(CONFIG.socket_dir),
    "PORT": 5432,
    "NAME": "rolecall",
    "USER": "rolecall",
}
database: dict[str, Any] = (
    environ.Env.db_url_config(CONFIG.database_url) if CONFIG.database_url else EMBEDDED_DATABASE
)
DATABASES = {
    "default": {
        **database,
        "CONN_HEALTH_CHECKS": True,
        "OPTIONS": {
            "application_name": connection_name(SECRET_KEY),
            "connect_timeout": 5,
            # It affects only `core.db.rows_of`.
            "prepare_threshold": 2,
            **database.get("OPTIONS", {}),
            "pool": {"min_size": 1, "max_size": 2 * DATABASE_THREADS, "timeout": 15},
        },
    }
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_URL = CONFIG.redis_url or f"unix://{CONFIG.socket_dir}/valkey.sock"
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": REDIS_URL,
        "KEY_PREFIX": "rolecall",
    }
}
CHANNEL_LAYERS = {
    "default": {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [REDIS_URL], "prefix": "rolecall"},
    }
}

CELERY_BROKER_URL = REDIS_URL.replace("unix://", "redis+socket://").replace(
    "?db=", "?virtual_host="
)
CELERY_IMPORTS = ["conversations.attachments.tasks"]
CELERY_TASK_ACKS_LATE = True
CELERY_TASK_DEFAULT_QUEUE = "rolecall"
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_BEAT_SCHEDULE = {
    task: {"task": task, "schedule": every, "options": {"expires": every}}
    for task, every in {
        "conversations.attachments.tasks.tend_attachments": 60,
        "conversations.tasks.delete_temporary_chats": 600,
        "conversations.tasks.digest_missed_messages": 60,
        "conversations.tasks.interrupt_abandoned_turns": 30,
        "conversations.tasks.prune_events": 3600,
        "core.tasks.resume_jobs": 15,
        "fallback.tasks.prune_decisions": 3600,
        "guides.tasks.delete_idle_sessions": 3600,
        "roundtable.tasks.resume_roundtables": 5,
        "talent.tasks.clear_idle_sessions": 3600,
        "talent.tasks.embed_candidates": 60,
        "memory.tasks.fade_memories": 3600,
        "memory.tasks.reindex_passages": 60,
        "memory.tasks.visit_promptx_links": 15,
    }.items()
}

# Accounts and security

AUTH_USER_MODEL = "core.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
ACCOUNT_ADAPTER = "core.accounts.adapter.ClosedSignupAdapter"
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*"]
OIDC = CONFIG.oidc
SOCIALACCOUNT_ADAPTER = "core.accounts.oidc.adapter.Adapter"
if OIDC:
    INSTALLED_APPS.append("allauth.socialaccount.providers.openid_connect")
    SOCIALACCOUNT_PROVIDERS = {"openid_connect": OIDC.for_allauth()}
# Each yields its package's part of the export of a user's data.
TAKEOUT = [
    f"{package}.takeout.entries"
    for package in ("core", "roles", "memory", "conversations", "talent", "guides", "roundtable")
]

PUBLIC_URL = CONFIG.public_url
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
CSRF_TRUSTED_ORIGINS = []
if PUBLIC_URL:
    ALLOWED_HOSTS.append(urlsplit(PUBLIC_URL).netloc.removesuffix(f":{urlsplit(PUBLIC_URL).port}"))
    CSRF_TRUSTED_ORIGINS.append(PUBLIC_URL)
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = PUBLIC_URL.startswith("https:")
if PUBLIC_URL.startswith("https:"):
    # The proxy may be on another machine. Forging this only spares the forger a redirect.
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    # Probes and scrapers come straight to the process.
    SECURE_REDIRECT_EXEMPT = [r"^(healthz|livez|metrics)$"]
    # Browsers' preload list asks for a year, so nobody can put the name on it for good.
    SECURE_HSTS_SECONDS = 180 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
# Cookies ignore ports, so the stock names would clash with other Django sites on localhost.
SESSION_COOKIE_NAME = "rolecall_session"
DATA_UPLOAD_MAX_MEMORY_SIZE = 2 * 1024 * 1024
MAX_UPLOAD_SIZE = 32 * 1024 * 1024
# Years of chats come in one request.
MAX_IMPORT_SIZE = 256 * 1024 * 1024
IMPORT_PATHS = (
    "/api/conversations/import",
    "/api/memories/import",
    "/api/candidates/import",
    "/api/candidates/import/preview",
)
# A phone's photo may come inside JSON.
PICTURE_PATHS = ("/api/state/process", "/api/state/query", "/v1/chat/completions")

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
    }
}

# API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "core.api.authentication.TokenAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "core.api.negotiation.LenientNegotiation",
    "DEFAULT_PAGINATION_CLASS": "core.api.pagination.Pages",
    "DEFAULT_PARSER_CLASSES": ["core.api.parsers.JSONObjectParser"],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "project.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "core.api.errors.handle_exception",
    "URL_FORMAT_OVERRIDE": None,
}
KNOX_TOKEN_MODEL = "core.Token"
# They would make a table for the model that ours replaces.
MIGRATION_MODULES = {"knox": None}
REST_KNOX = {"AUTH_HEADER_PREFIX": "Bearer", "TOKEN_TTL": None}
SPECTACULAR_SETTINGS = {
    "TITLE": "RoleCall",
    "VERSION": "1",
    "COMPONENT_SPLIT_REQUEST": True,
    "ENUM_NAME_OVERRIDES": {
        "MemoryStatusEnum": "memory.models.Memory.Status",
        "MessageStatusEnum": "conversations.models.Message.Status",
        "RoundtableStatusEnum": "roundtable.models.Status",
        "RoundtableStageEnum": "roundtable.api.serializers.SHOWN_STAGES",
        "TurnStageEnum": "roundtable.models.Stage",
    },
    "POSTPROCESSING_HOOKS": [
        "drf_spectacular.hooks.postprocess_schema_enums",
        "project.openapi.widen_patterns",
    ],
    "SERVE_INCLUDE_SCHEMA": False,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"validatorUrl": None},
}

# Models and tools

BACKUP_DIR = CONFIG.data_dir / "backups"
RUN_DIR = CONFIG.run_dir
MODEL_CACHE_DIR = CONFIG.cache_dir / "models"
MODEL_SOURCE_DIR = CONFIG.models_dir
BUILTIN_MODEL = CONFIG.builtin
PROVIDER_MODEL = CONFIG.model
PROVIDER_URL = CONFIG.model_url
PROVIDER_KEY = CONFIG.model_key
PROVIDER_CONTEXT_TOKENS = CONFIG.context_tokens
# By the name in a role's `feature`.
CHAT_FEATURES = {
    "talent": "talent.chat.Recruiter",
    "guides": "guides.chat.Guiding",
    "roundtable": "roundtable.chat.Convening",
}
FLOW_MODE = CONFIG.flow_mode
WEB_TOOLS = CONFIG.web_tools

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "full": {"()": "core.logs.formatting.Formatter"},
        "discreet": {"()": "core.logs.formatting.DiscreetFormatter", "trusted": OWN_APPS},
    },
    "filters": {
        "not_503": {
            "()": "django.utils.log.CallbackFilter",
            "callback": lambda record: getattr(record, "status_code", None) != 503,
        }
    },
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": "full" if DEBUG else "discreet"}
    },
    # Libraries stay at this level: below it, some log whole prompts and addresses with keys.
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        **{name: {"level": CONFIG.log_level} for name in OWN_APPS},
        "django": {"handlers": [], "level": "WARNING"},
        # Neither a 404 nor a health check during start-up is news.
        "django.request": {"level": "ERROR", "filters": ["not_503"]},
        # It would warn after every call to PromptX, which has no way to end a session.
        "mcp.client": {"level": "ERROR"},
        # It writes pieces of a damaged document into its messages.
        "pypdf": {"level": "CRITICAL"},
    },
}
