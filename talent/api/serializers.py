from rest_framework import serializers

from talent.models import Candidate, Exchange, Pool, Shortlist


class PoolSerializer(serializers.ModelSerializer):
    owner = serializers.CharField(source="owner.username", read_only=True)
    size = serializers.IntegerField(read_only=True, default=0)

    class Meta:
        model = Pool
        fields = ["id", "name", "kind", "owner", "size", "columns", "created_at"]
        read_only_fields = ["kind", "columns"]


class MemberSerializer(serializers.Serializer):
    username = serializers.CharField(max_length=150)


class LoggedSearchSerializer(serializers.ModelSerializer):
    user = serializers.CharField(source="user.username")

    class Meta:
        model = Exchange
        fields = ["user", "query", "intent", "total", "refused", "answer", "created_at"]


class CandidateSerializer(serializers.ModelSerializer):
    name = serializers.CharField(source="display_name")
    pool_id = serializers.CharField()

    class Meta:
        model = Candidate
        fields = ["id", "pool_id", "external_id", "name", "email", "phone", "url", "values", "text"]


class ShortlistSerializer(serializers.ModelSerializer):
    pool_id = serializers.CharField(read_only=True)
    size = serializers.IntegerField(source="candidates.count", read_only=True)

    class Meta:
        model = Shortlist
        fields = ["id", "pool_id", "name", "size", "created_at"]


class NewShortlistSerializer(ShortlistSerializer):
    candidate_id = serializers.CharField(
        write_only=True, required=False, help_text="The first to be on it."
    )

    class Meta(ShortlistSerializer.Meta):
        fields = [*ShortlistSerializer.Meta.fields, "candidate_id"]
