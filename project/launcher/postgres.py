"""The embedded Postgres: no TCP, only a socket in a folder that is private to this OS user."""

import os
import shutil
import subprocess
from pathlib import Path
from signal import SIGINT

import psycopg

from core.errors import SetupError
from project.config import Config
from project.launcher import programs
from project.launcher.children import Child

NEW_CLUSTER_VERSION = "18"
NAME = "rolecall"
NOBODY = 65534

# Postgres refuses to run as root. Each disguise still reaches root's private folders, so no
# permission is loosened. The value is the owner that Postgres's files must then have.
DISGUISES = {
    ("unshare", "--user"): 0,
    (
        "setpriv",
        f"--reuid={NOBODY}",
        f"--regid={NOBODY}",
        "--clear-groups",
        "--securebits=+no_setuid_fixup",
        "--inh-caps=-all,+dac_override",
        "--ambient-caps=+dac_override",
    ): NOBODY,
}


def server(config: Config) -> Child:
    cluster = config.data_dir / "postgres"
    version_file = cluster / "PG_VERSION"
    version = version_file.read_text().strip() if cluster.exists() else NEW_CLUSTER_VERSION
    binaries = programs.install(
        config.cache_dir, f"postgresql-{version}", f"postgresql {version}.*", "pgvector 0.8.*"
    )
    disguise = choose_disguise(config, binaries) if os.geteuid() == 0 else ()
    if not cluster.exists():
        create_cluster(config, cluster, [*disguise, binaries / "initdb"])
    if disguise and cluster.stat().st_uid != DISGUISES[disguise]:
        for path in [*cluster.rglob("*"), cluster]:
            os.chown(path, DISGUISES[disguise], DISGUISES[disguise], follow_symlinks=False)

    def remove_stale_locks() -> None:
        # The child's own lock has proved the last server gone, whoever now has its process id.
        (cluster / "postmaster.pid").unlink(missing_ok=True)
        (config.socket_dir / ".s.PGSQL.5432.lock").unlink(missing_ok=True)

    options = {
        "listen_addresses": "",
        "port": 5432,
        "unix_socket_directories": config.socket_dir,
        "io_method": "sync",
        "jit": "off",
        # Statements and their details hold what users wrote.
        "log_error_verbosity": "terse",
        "log_min_error_statement": "panic",
        "log_checkpoints": "off",
    }
    arguments = [f"--{name}={value}" for name, value in options.items()]
    return Child(
        "postgres",
        [*disguise, binaries / "postgres", "-D", cluster, *arguments],
        config.run_dir,
        config.log_dir / "postgres.log",
        stop_signal=SIGINT,
        orphan_signal=SIGINT,
        before_start=remove_stale_locks,
    )


def choose_disguise(config: Config, binaries: Path) -> tuple[str, ...]:
    probe = ["test", "-w", str(config.data_dir), "-a", "-x", str(binaries / "postgres")]
    for disguise in DISGUISES:
        if shutil.which(disguise[0]):
            attempt = subprocess.run([*disguise, *probe], capture_output=True, check=False)
            if attempt.returncode == 0:
                return disguise
    raise SetupError(
        "Postgres cannot run as root on this system: "
        "start RoleCall as an ordinary user, or set DATABASE_URL."
    )


def create_cluster(config: Config, cluster: Path, initdb: list[str | Path]) -> None:
    """Built under another name, so that an interrupted first start leaves no half cluster."""
    draft = cluster.with_suffix(".new")
    options = ["--encoding=UTF8", "--locale-provider=builtin", "--builtin-locale=C.UTF-8"]
    child = Child(
        "postgres",
        [*initdb, "-D", draft, f"--username={NAME}", "--auth=trust", "--locale=C", *options],
        config.run_dir,
        config.log_dir / "postgres.log",
        before_start=lambda: shutil.rmtree(draft, ignore_errors=True),
    )
    try:
        child.start()
        child.wait_for(lambda: child.process is not None and child.process.poll() == 0)
    finally:
        child.stop()
    draft.rename(cluster)


def connect(config: Config) -> psycopg.Connection:
    return psycopg.connect(
        host=str(config.socket_dir), port=5432, user=NAME, dbname="postgres", autocommit=True
    )


def answers(config: Config) -> bool:
    try:
        connect(config).close()
    except psycopg.OperationalError:
        return False
    return True


def create_database(config: Config) -> None:
    with connect(config) as connection:
        if not connection.execute("SELECT FROM pg_database WHERE datname = %s", [NAME]).rowcount:
            connection.execute(f"CREATE DATABASE {NAME}")
