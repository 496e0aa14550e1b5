"""Brings a built-in model into the cache, in the form that it runs from."""

import shutil
from collections.abc import Callable
from pathlib import Path

from django.conf import settings

from core.errors import SetupError
from core.locks import Lock
from inference.builtin import catalog, sources
from inference.builtin.catalog import BuiltinModel
from inference.builtin.progress import Progress, Stage

Report = Callable[[Progress], None]


def prepare(model: BuiltinModel, report: Report) -> None:
    if model.is_prepared:
        return
    with Lock(model.folder.with_name(f"{model.name}.lock")).acquire():
        if model.is_prepared:
            return
        source = sources.obtain(
            model, lambda done, total: report(Progress(Stage.DOWNLOADING, model.name, done, total))
        )
        report(Progress(Stage.CONVERTING, model.name))
        # Renamed into place only when whole.
        draft = model.folder.with_name(f"{model.name}.new")
        for leftover in (draft, model.folder):
            shutil.rmtree(leftover, ignore_errors=True)
        draft.mkdir()
        try:
            convert(model, source, draft)
        # Each library has its own way of saying that a file is not what it claims to be.
        except Exception as error:
            raise SetupError(f"Could not read {model.name} in {source}: {error}.") from error
        draft.rename(model.folder)


def convert(model: BuiltinModel, source: Path, folder: Path) -> None:
    # Each converter is heavy, and runs once.
    if model is catalog.EMBEDDER:
        from inference.builtin import bert_onnx

        bert_onnx.convert(source, folder / model.prepared_file)
        shutil.copyfile(source / catalog.VOCABULARY_FILE, folder / catalog.VOCABULARY_FILE)
    elif model is catalog.STANDARD:
        for name in model.source_files:
            link_gguf(source / name, folder / name)
    else:
        from inference.builtin import llama_gguf, projector_gguf

        llama_gguf.convert(source, folder / model.prepared_file)
        if model.projector_file:
            projector_gguf.convert(source, folder / model.projector_file)


def link_gguf(published: Path, link: Path) -> None:
    with published.open("rb") as weights:
        if weights.read(4) != b"GGUF":
            raise ValueError(f"{published.name} is not a GGUF file")
    link.symlink_to(published)


def prepare_chat_model(report: Report) -> tuple[BuiltinModel, str]:
    """Return the model that the settings ask for, or else the small one and the reason why."""
    cause = ""
    if settings.BUILTIN_MODEL == "standard":
        cause = try_standard(report)
        if not cause:
            return catalog.STANDARD, ""
    prepare(catalog.SMALL, report)
    return catalog.SMALL, cause


def try_standard(report: Report) -> str:
    """Return why it cannot be had. A refusal is remembered, so later starts need no network."""
    refusal = settings.MODEL_CACHE_DIR / f"{catalog.STANDARD.name}.refused"
    if refusal.exists() and not (catalog.STANDARD.is_prepared or settings.MODEL_SOURCE_DIR):
        return refusal.read_text()
    try:
        prepare(catalog.STANDARD, report)
    except SetupError as error:
        if isinstance(error, sources.NotOnOfferError):
            refusal.write_text(str(error))
        return str(error)
    return ""
