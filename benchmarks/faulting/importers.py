"""Users who import, one job after another."""

import time
from contextlib import suppress

from benchmarks.faulting.users import OUTAGE, RETRY_SECONDS, User
from harness.client import Client, Json


class Importer(User):
    pause = 2
    rows: int

    def __init__(self, client: Client, seed: int) -> None:
        super().__init__(client, seed)
        self.acknowledged: list[str] = []
        self.jobs_gone_wrong = 0

    def act(self) -> None:
        names = [self.word() for _ in range(self.rows)]
        try:
            started = self.send(names)
        except OUTAGE:
            return
        self.acknowledged += names
        while (job := self.look_at(started)).get("state") not in ("done", "failed"):
            time.sleep(RETRY_SECONDS)
        self.jobs_gone_wrong += job["state"] == "failed" or self.count(job["result"]) != self.rows

    def look_at(self, started: Json) -> Json:
        with suppress(*OUTAGE):
            return self.client.call("GET", f"jobs/{started['job_id']}")
        return {}

    def send(self, names: list[str]) -> Json:
        raise NotImplementedError

    def count(self, result: Json) -> int:
        raise NotImplementedError


class ConversationImporter(Importer):
    rows = 60

    def send(self, names: list[str]) -> Json:
        conversations = [
            {"title": name, "messages": [{"sender": "user", "content": name}]} for name in names
        ]
        return self.client.post("conversations/import", conversations=conversations)

    def count(self, result: Json) -> int:
        return len(result["conversations"])


class CandidateImporter(Importer):
    rows = 1200

    def send(self, names: list[str]) -> Json:
        lines = ["id,name,skills", *(f"{name},{name.title()},Python" for name in names)]
        return self.client.upload("candidates/import", "\n".join(lines).encode())

    def count(self, result: Json) -> int:
        return result["created"]
