"""What the environment asks for, checked once. docs/configuration.md describes each variable."""

import hashlib
import os
import re
import secrets
import socket
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from tempfile import NamedTemporaryFile
from urllib.parse import urlsplit

import platformdirs

from core.addresses import api_root
from core.errors import SetupError
from project.oidc import Oidc
from project.variables import Variables

OPENAI_URL = "https://api.openai.com/v1"
# A socket's whole path must fit in about 100 bytes, and is written unquoted into URLs.
SOCKET_FRIENDLY_PATH = re.compile(r"[\w./-]{1,80}", re.ASCII)
# Set by the launcher, for its children.
SERVER_NUMBER = "ROLECALL_SERVER_NUMBER"


@dataclass(frozen=True)
class Config:
    data_dir: Path
    cache_dir: Path
    models_dir: Path | None
    uploads_dir: Path | None
    database_url: str
    redis_url: str
    public_url: str
    oidc: Oidc | None
    model: str
    model_url: str
    model_key: str
    context_tokens: int
    builtin: str
    web_tools: bool
    flow_mode: str
    debug: bool
    log_level: str
    shutdown_seconds: int
    # Among those that share the data folder.
    server_number: int

    @classmethod
    def read(cls, environ: Mapping[str, str] = os.environ) -> "Config":
        env = Variables(environ)
        model = env.text("ROLECALL_MODEL")
        config = cls(
            data_dir=env.folder("ROLECALL_DATA_DIR") or platformdirs.user_data_path("rolecall"),
            cache_dir=env.folder("ROLECALL_CACHE_DIR") or platformdirs.user_cache_path("rolecall"),
            models_dir=env.folder("ROLECALL_MODELS_DIR"),
            uploads_dir=env.folder("ROLECALL_UPLOADS_DIR"),
            database_url=env.url("DATABASE_URL", "postgres", "postgresql"),
            redis_url=env.url("REDIS_URL", "redis", "rediss", "unix"),
            public_url=env.url("ROLECALL_URL", "http", "https"),
            oidc=Oidc.read(env),
            model=model,
            model_url=model and api_root(env.url("OPENAI_BASE_URL", "http", "https") or OPENAI_URL),
            model_key=model and env.text("OPENAI_API_KEY"),
            context_tokens=env.number("ROLECALL_CONTEXT_TOKENS", default=32_768, minimum=1024),
            builtin=env.choice("ROLECALL_BUILTIN", "standard", "small"),
            web_tools=env.choice("ROLECALL_WEB_TOOLS", "on", "off") == "on",
            flow_mode=env.choice("FLOW_MODE", "tools", "multi_agent", "langgraph"),
            debug=env.choice("ROLECALL_DEBUG", "off", "on") == "on",
            log_level=env.choice("ROLECALL_LOG_LEVEL", "info", "warning", "debug").upper(),
            shutdown_seconds=env.number("ROLECALL_SHUTDOWN_SECONDS", default=25, minimum=0),
            server_number=env.number(SERVER_NUMBER, default=1, minimum=1),
        )
        if config.model_url == OPENAI_URL and not config.model_key:
            raise SetupError(
                "ROLECALL_MODEL is set, so set OPENAI_BASE_URL to its server's address "
                "or OPENAI_API_KEY to an OpenAI key."
            )
        if not re.fullmatch(r"[!-~]*", config.model_key):
            raise SetupError("OPENAI_API_KEY holds a space, or a character that no key has.")
        for name, folder in (("MODELS", config.models_dir), ("UPLOADS", config.uploads_dir)):
            if folder and not folder.is_dir():
                raise SetupError(f"ROLECALL_{name}_DIR names {folder}, which is no folder.")
        if urlsplit(config.public_url).path:
            raise SetupError("ROLECALL_URL must have no path, as in https://chat.example.com.")
        return config

    @property
    def embeds_services(self) -> bool:
        return not (self.database_url and self.redis_url)

    @property
    def run_dir(self) -> Path:
        first = self.data_dir / "run"
        return first if self.server_number == 1 else first / str(self.server_number)

    @property
    def log_dir(self) -> Path:
        return self.data_dir / "logs"

    @property
    def socket_dir(self) -> Path:
        if SOCKET_FRIENDLY_PATH.fullmatch(str(self.run_dir)):
            return self.run_dir
        digest = hashlib.sha256(bytes(self.data_dir)).hexdigest()[:16]
        return Path(f"/tmp/rolecall-{os.getuid()}-{digest}")

    def prepare_data_dir(self) -> str:
        """Create the data folder if it is new, and return its secret key."""
        key_file = self.data_dir / "secret_key"
        try:
            for folder in (self.data_dir, self.run_dir):
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not key_file.exists():
                create_once(key_file, secrets.token_urlsafe(50))
            return key_file.read_text().strip()
        except OSError as error:
            raise SetupError(
                f"Cannot keep data in {self.data_dir} ({error.strerror}): "
                "set ROLECALL_DATA_DIR to a folder that you can write to."
            ) from error


def connection_name(secret_key: str) -> str:
    """Tells this process's database connections from the others', and shows if its key differs."""
    fingerprint = hashlib.sha256(f"fingerprint {secret_key}".encode()).hexdigest()[:8]
    return f"rolecall {fingerprint} {os.getpid()} {socket.gethostname()}"


def create_once(path: Path, text: str) -> None:
    """Of several processes starting together, one wins and none reads half a file."""
    with NamedTemporaryFile("w", dir=path.parent) as draft:
        draft.write(text)
        draft.flush()
        os.fsync(draft.fileno())
        try:
            os.link(draft.name, path)
        except FileExistsError:
            return
