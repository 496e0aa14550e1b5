"""Where a model's published files come from: the user's folder, or else the model hub."""

import io
from collections.abc import Callable
from pathlib import Path
from typing import Any

from django.conf import settings

from core.errors import SetupError, first_line
from inference.builtin.catalog import BuiltinModel

OnBytes = Callable[[int, int], None]
WORTH_SHOWING_BYTES = 20_000_000
REFUSALS = (401, 403, 404)


class NotOnOfferError(SetupError):
    """The hub answered and said no, so asking again at every start would not help."""


def obtain(model: BuiltinModel, on_bytes: OnBytes) -> Path:
    """Return a folder that holds the model's source files."""
    if settings.MODEL_SOURCE_DIR:
        return find(model, settings.MODEL_SOURCE_DIR)
    try:
        return download(model, on_bytes)
    # The hub's client raises its own errors, its HTTP library's, and the disk's.
    except Exception as error:
        status = getattr(getattr(error, "response", None), "status_code", None)
        raise (NotOnOfferError if status in REFUSALS else SetupError)(
            f"Could not download {model.repository} ({first_line(error)}): check the network, "
            "or put its files in a folder and set ROLECALL_MODELS_DIR."
        ) from error


def find(model: BuiltinModel, root: Path) -> Path:
    for folder in (root / model.repository, root / model.name, root):
        if all((folder / name).is_file() for name in model.source_files):
            return folder
    raise SetupError(
        f"ROLECALL_MODELS_DIR lacks {model.repository}: "
        f"put {', '.join(model.source_files)} in {root / model.name}."
    )


def download(model: BuiltinModel, on_bytes: OnBytes) -> Path:
    # Heavy, and needed only on the first start.
    from huggingface_hub import hf_hub_download
    from huggingface_hub.utils import logging
    from tqdm import tqdm

    class Meter(tqdm):
        def __init__(self, **options: Any) -> None:
            super().__init__(**options | {"file": io.StringIO(), "disable": False})

        def display(self, *args: Any, **kwargs: Any) -> None:
            if (self.total or 0) > WORTH_SHOWING_BYTES:
                on_bytes(int(self.n), int(self.total))

    logging.set_verbosity_error()
    paths = [
        Path(str(hf_hub_download(model.repository, name, tqdm_class=Meter)))
        for name in model.source_files
    ]
    return paths[0].parent
