"""Server programs from conda-forge, installed once for each OS user."""

import asyncio
import shutil
import sys
from pathlib import Path

from core.errors import SetupError, first_line
from core.locks import Lock


def install(cache_dir: Path, name: str, *packages: str) -> Path:
    """Return the folder of the programs, fetching them if this is their first use."""
    # Installed programs have their own path written into them, so they are never moved.
    prefix = cache_dir / "programs" / name
    finished = prefix / ".installed"
    if not finished.exists():
        try:
            with Lock(prefix.with_name(f"{name}.lock")).acquire():
                if not finished.exists():
                    print(f"Downloading {name} from conda-forge...", file=sys.stderr, flush=True)
                    shutil.rmtree(prefix, ignore_errors=True)
                    asyncio.run(fetch(packages, prefix, cache_dir / "packages"))
                    finished.touch()
        # rattler's errors share no base class.
        except Exception as error:
            cause = first_line(error)
            raise SetupError(f"Could not install {name} into {cache_dir}: {cause}.") from error
    return prefix / "bin"


async def fetch(packages: tuple[str, ...], prefix: Path, downloads: Path) -> None:
    import rattler  # Heavy, and needed only on the first start.

    records = await rattler.solve(
        ["conda-forge"],
        packages,
        gateway=rattler.Gateway(cache_dir=downloads / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(records, prefix, cache_dir=downloads, show_progress=sys.stderr.isatty())
    if sys.stderr.isatty():
        print(file=sys.stderr)  # Its last bar ends in mid-line.
