import shutil
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from core.access import user_of
from core.api.validation import validated
from core.jobs.api import StartedSerializer, started
from talent.access import get_pool
from talent.importing.columns import Column, Omission, columns_of
from talent.importing.formats import opened
from talent.importing.headers import Target
from talent.importing.job import create_job
from talent.importing.tables import SAMPLE_SIZE
from talent.sample import load_sample

SHOWN_LENGTH = 120


class CandidateFileSerializer(serializers.Serializer):
    file = serializers.FileField(
        help_text="CSV, TSV, XLSX, JSON Resume, a PDF, DOCX or text résumé, or a ZIP of résumés."
    )
    pool_id = serializers.CharField(default=None, allow_null=True, allow_blank=True)
    mapping = serializers.JSONField(
        default=dict, help_text="Corrections to the preview, as `{header: target}`."
    )

    def validate_mapping(self, mapping: Any) -> dict[str, str]:
        targets = serializers.DictField(child=serializers.ChoiceField(Target.values))
        checked = targets.run_validation(mapping)
        serializers.ListField(child=serializers.CharField()).run_validation(list(checked))
        return checked


class ImportColumnSerializer(serializers.Serializer):
    header = serializers.CharField()
    target = serializers.CharField(help_text=", ".join(Target.values))
    samples = serializers.SerializerMethodField()
    is_protected = serializers.SerializerMethodField()

    def get_samples(self, column: Column) -> list[str]:
        return [sample[:SHOWN_LENGTH] for sample in column.samples]

    def get_is_protected(self, column: Column) -> bool:
        return column.omission == Omission.PROTECTED


class ImportPreviewSerializer(serializers.Serializer):
    columns = ImportColumnSerializer(many=True)


class SamplePoolSerializer(serializers.Serializer):
    id = serializers.CharField()


class CandidateImport(APIView):
    """Starts a job that imports candidates."""

    parser_classes = [MultiPartParser]

    @extend_schema(request=CandidateFileSerializer, responses={202: StartedSerializer})
    def post(self, request: Request) -> Response:
        data, user = validated(CandidateFileSerializer, request.data), user_of(request)
        pool = get_pool(user, data["pool_id"])
        return started(create_job(user, pool, data["file"], data["mapping"]))


class ImportPreview(APIView):
    """How each column would be imported, judged by the first rows. Nothing is kept."""

    parser_classes = [MultiPartParser]

    @extend_schema(request=CandidateFileSerializer, responses=ImportPreviewSerializer)
    def post(self, request: Request) -> Response:
        data = validated(CandidateFileSerializer, request.data)
        pool = get_pool(user_of(request), data["pool_id"])
        with NamedTemporaryFile() as copy:
            shutil.copyfileobj(data["file"], copy)
            copy.flush()
            with opened(Path(copy.name), data["file"].name) as table:
                _count, sample = table.survey(limit=SAMPLE_SIZE)
                columns = columns_of(table, sample, pool.columns, data["mapping"])
        return Response(ImportPreviewSerializer({"columns": columns}).data)


class SamplePool(APIView):
    """The user's pool of fictional people, which is made when it is first asked for."""

    @extend_schema(request=None, responses=SamplePoolSerializer)
    def post(self, request: Request) -> Response:
        return Response(SamplePoolSerializer(load_sample(user_of(request))).data)
