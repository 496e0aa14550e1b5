from django.db.models import QuerySet
from rest_framework import generics, serializers, status
from rest_framework.response import Response

from core.access import get_or_raise, user_of
from core.api.errors import StoredErrorField
from core.errors import JobNotFoundError
from core.jobs import running
from core.models import Job
from core.tasks import enqueue, run_jobs


class JobSerializer(serializers.ModelSerializer):
    error = StoredErrorField()

    class Meta:
        model = Job
        fields = ["id", "state", "done", "total", "result", "error", "created_at"]


class StartedSerializer(serializers.Serializer):
    job_id = serializers.CharField()


def started(job: Job) -> Response:
    enqueue(run_jobs, job.user_id)
    return Response({"job_id": job.pk}, status.HTTP_202_ACCEPTED)


class JobList(generics.ListAPIView):
    """The user's jobs, newest first."""

    serializer_class = JobSerializer
    queryset = Job.objects.none()

    def get_queryset(self) -> QuerySet[Job]:
        return user_of(self.request).jobs.order_by("-created_at")


class JobDetail(generics.RetrieveDestroyAPIView):
    """A job's progress and result. Deleting stops it."""

    serializer_class = JobSerializer

    def get_object(self) -> Job:
        return get_or_raise(user_of(self.request).jobs.all(), self.kwargs["id"], JobNotFoundError)

    def perform_destroy(self, instance: Job) -> None:
        running.stop(Job.objects.filter(pk=instance.pk))
        # Those behind it need not wait for its lease.
        enqueue(run_jobs, instance.user_id)
