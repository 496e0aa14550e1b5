"""Keeps uploads in Postgres, for servers that share a database and no folder."""

from tempfile import SpooledTemporaryFile

from django.conf import settings
from django.core.files import File
from django.core.files.storage import Storage
from django.db import transaction
from django.db.models import Sum
from django.db.models.functions import Length
from django.utils.encoding import force_bytes

from core.models import UploadPart

PART_SIZE = 2**20


class DatabaseStorage(Storage):
    def _save(self, name: str, content: File) -> str:
        content.seek(0)
        with transaction.atomic():
            number = 0
            # An empty file has one part too.
            while (data := content.read(PART_SIZE)) or not number:
                UploadPart.objects.create(name=name, number=number, data=force_bytes(data))
                number += 1
        return name

    def _open(self, name: str, mode: str) -> File:
        parts = UploadPart.objects.filter(name=name).order_by("number")
        if not self.exists(name):
            raise FileNotFoundError(name)
        copy = SpooledTemporaryFile(PART_SIZE, dir=str(settings.RUN_DIR))  # noqa: SIM115
        for data in parts.values_list("data", flat=True).iterator(4):
            copy.write(data)
        copy.seek(0)
        return File(copy, name)

    def delete(self, name: str) -> None:
        UploadPart.objects.filter(name=name).delete()

    def exists(self, name: str) -> bool:
        return UploadPart.objects.filter(name=name).exists()

    def size(self, name: str) -> int:
        return UploadPart.objects.filter(name=name).aggregate(size=Sum(Length("data")))["size"]
