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
        convert(model, source, draft / model.prepared_file)
        draft.rename(model.folder)


def convert(model: BuiltinModel, source: Path, target: Path) -> None:
    # Each converter is heavy, and runs once.
    if model is catalog.EMBEDDER:
        from inference.builtin import bert_onnx

        bert_onnx.convert(source, target)
        shutil.copyfile(source / catalog.VOCABULARY_FILE, target.parent / catalog.VOCABULARY_FILE)
    elif model is catalog.SMALL:
        from inference.builtin import llama_gguf

        llama_gguf.convert(source, target)
    else:
        target.symlink_to(source / model.prepared_file)


def prepare_chat_model(report: Report) -> BuiltinModel:
    """The model that the settings ask for, or the small one if that cannot be had.

    A refusal by the hub is remembered, so that later starts need no network.
    """
    refused = settings.MODEL_CACHE_DIR / f"{catalog.STANDARD.name}.unavailable"
    worth_trying = catalog.STANDARD.is_prepared or settings.MODEL_SOURCE_DIR or not refused.exists()
    if settings.BUILTIN_MODEL == "standard" and worth_trying:
        try:
            prepare(catalog.STANDARD, report)
        except SetupError:
            prepare(catalog.SMALL, report)
            if not settings.MODEL_SOURCE_DIR:
                refused.touch()
            return catalog.SMALL
        return catalog.STANDARD
    prepare(catalog.SMALL, report)
    return catalog.SMALL
