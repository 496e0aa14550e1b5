"""Opens a backup, and refuses one that this release cannot restore."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from pydantic import BaseModel, ValidationError

from core.backups.manifest import FORMAT, MANIFEST, Manifest
from core.errors import SetupError
from core.schema import unknown_among


class Heading(BaseModel):
    """What every format's manifest has."""

    format: int
    release: str


@contextmanager
def opened(path: Path) -> Iterator[tuple[ZipFile, Manifest]]:
    try:
        with ZipFile(path) as archive:
            yield archive, manifest_of(archive)
    except (BadZipFile, EOFError, KeyError, ValidationError, zlib.error) as error:
        raise SetupError(f"{path} is not a RoleCall backup, or is damaged.") from error
    except OSError as error:
        raise SetupError(f"Cannot restore {path}: {error}.") from error


def manifest_of(archive: ZipFile) -> Manifest:
    heading = Heading.model_validate_json(text := archive.read(MANIFEST))
    if heading.format <= FORMAT:
        manifest = Manifest.model_validate_json(text)
        if not unknown_among(manifest.migrations):
            return manifest
    raise SetupError(
        f"This backup is from a newer release of RoleCall ({heading.release}): upgrade first."
    )
