from django.conf import settings
from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from pgvector.django import HalfVectorField

from core.ids import RandomId, id_field
from inference import embeddings

MAX_CANDIDATES = 250_000


class Pool(models.Model):
    """Its row is the lock for changing its candidates."""

    class Kind(models.TextChoices):
        # Where a user's imports go unless they say otherwise.
        PERSONAL = "personal"
        SAMPLE = "sample"
        OTHER = "other"

    id = id_field("pool")
    name = models.CharField(_("name"), max_length=100)
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.OTHER)
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", verbose_name=_("owner")
    )
    members = models.ManyToManyField(
        settings.AUTH_USER_MODEL, blank=True, related_name="+", verbose_name=_("members")
    )
    # The `fields.Kind` of each key that its candidates have.
    columns = models.JSONField(default=dict)
    # What its files called the standard fields.
    headers = models.JSONField(default=dict)
    # The other names of its cities.
    city_names = models.JSONField(default=dict)
    # Raised with every change to its candidates, so that no process searches a stale copy.
    revision = models.PositiveBigIntegerField(default=0)
    created_at = models.DateTimeField(_("created"), auto_now_add=True)

    class Meta:
        verbose_name = _("pool")
        verbose_name_plural = _("pools")
        ordering = ["created_at"]
        constraints = [
            models.UniqueConstraint(
                "owner", "kind", condition=~models.Q(kind="other"), name="one_pool_of_its_kind"
            )
        ]

    def __str__(self) -> str:
        return self.name


class Candidate(models.Model):
    # Searches work with arrays of these. Everything outside uses `id`.
    number = models.BigAutoField(primary_key=True)
    id = models.CharField(max_length=32, unique=True, default=RandomId("cand"), editable=False)
    pool = models.ForeignKey(Pool, models.CASCADE, related_name="candidates", db_index=False)
    # The file's own id.
    external_id = models.CharField(max_length=200, blank=True)
    name = models.CharField(max_length=200, blank=True)
    email = models.CharField(max_length=254, blank=True)
    phone = models.CharField(max_length=50, blank=True)
    url = models.CharField(max_length=500, blank=True)
    # Digests by which an import knows them again: see `talent.importing.identity`.
    layout = models.CharField(max_length=16, blank=True, editable=False)
    fingerprint = models.CharField(max_length=32, blank=True, editable=False)
    # See `talent.fields`.
    values = models.JSONField(default=dict)
    text = models.TextField(blank=True)
    # The terms of its free text, as `memory.terms.code_terms` codes them.
    terms = models.BinaryField(default=bytes)
    awaits_embedding = models.BooleanField(default=False)

    class Meta:
        ordering = ["number"]
        indexes = [
            models.Index(fields=["pool", "number"]),
            models.Index(fields=["external_id", "pool"]),
            models.Index(fields=["email", "pool"]),
            models.Index(fields=["url", "pool"]),
            models.Index(fields=["fingerprint", "pool"]),
            models.Index(
                fields=["number"], condition=models.Q(awaits_embedding=True), name="unembedded"
            ),
        ]

    def __str__(self) -> str:
        return self.id

    @property
    def display_name(self) -> str:
        return self.name or gettext("Candidate %s") % (self.external_id or self.number)


class Excerpt(models.Model):
    """A piece of a candidate's free text, by which it is found by meaning."""

    pool = models.ForeignKey(Pool, models.CASCADE, related_name="+")
    candidate = models.ForeignKey(Candidate, models.CASCADE, related_name="excerpts")
    embedding = HalfVectorField(dimensions=embeddings.DIMENSIONS)
    embedding_model = models.CharField(max_length=100)

    class Meta:
        indexes = [models.Index(fields=["embedding_model"])]

    def __str__(self) -> str:
        return f"Excerpt of {self.candidate_id}"


class Shortlist(models.Model):
    """Shared by everyone in its pool."""

    id = id_field("list")
    pool = models.ForeignKey(Pool, models.CASCADE, related_name="shortlists", db_index=False)
    name = models.CharField(max_length=100)
    candidates = models.ManyToManyField(Candidate, blank=True, related_name="shortlists")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["created_at"]
        constraints = [models.UniqueConstraint("pool", "name", name="shortlist_name_is_unique")]

    def __str__(self) -> str:
        return self.name
