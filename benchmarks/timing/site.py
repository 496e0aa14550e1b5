"""An instance with one user of a given size, who is also its admin."""

from benchmarks.first_token import remark
from benchmarks.talent_pool import as_csv
from harness.client import Chat, Client, eventually
from harness.instance import Instance

NAME = "bench"
# At the usual size.
CONVERSATIONS, MEMORIES, CANDIDATES, OTHERS, USERS = 200, 1000, 2000, 10, 100
TURNS, ROLES = 10, 10
# The rest are copies of so many.
REAL_CONVERSATIONS, REAL_MEMORIES = 5, 100
STEPS = ["Boil the water.", "Grind the beans.", "Wet the filter.", "Pour slowly.", "Serve."]
TIMEOUT = 300


class Site:
    def __init__(self, instance: Instance, scale: int) -> None:
        self.instance, self.scale = instance, scale
        self.user = instance.start().add_user(NAME, "--admin")
        self.browser = Client(instance.url)
        self.browser.session.cookies.update(
            instance.evaluate("benchmarks.signing_in.cookies_for", NAME)
        )
        # By the names that paths use for them.
        self.ids = {"assistant": self.user.all("assistants")[0]["id"]}
        importing = self.user.upload("candidates/import", as_csv(CANDIDATES * scale))
        instance.evaluate("benchmarks.timing.inside.add_users", "other", USERS * scale - 1)
        self.add_originals()
        self.user.outcome(importing, TIMEOUT)
        self.add_search()
        eventually(lambda: instance.evaluate("benchmarks.timing.inside.is_idle"), TIMEOUT)
        times = (CONVERSATIONS // REAL_CONVERSATIONS, MEMORIES // REAL_MEMORIES, OTHERS)
        instance.evaluate("benchmarks.timing.copying.multiply", NAME, *(scale * n for n in times))
        instance.evaluate("benchmarks.timing.inside.tidy")
        self.spares = {
            "conversations": self.some_of("conversations"),
            "candidates": self.some_of(f"pools/{self.ids['pool']}/candidates"),
        }

    @property
    def chat(self) -> Chat:
        return Chat(self.user, self.ids["chat"])

    def some_of(self, path: str) -> list[str]:
        """Ids that no path uses, and so can be deleted."""
        listed = self.user.call("GET", path)["results"]
        return [each["id"] for each in listed if each["id"] not in self.ids.values()]

    def add_originals(self) -> None:
        user, ids = self.user, self.ids
        for number in range(ROLES):
            role = {"name": f"Adviser {number}", "system_prompt": "Give advice."}
            ids["role"] = user.post(f"assistants/{ids['assistant']}/roles", **role)["id"]
        for number in range(REAL_MEMORIES):
            memory = user.post("memories", content=f"{remark()} on day {number}")
            if number % 2:
                user.patch(f"memories/{memory['id']}", is_pinned=False)
        for _ in range(REAL_CONVERSATIONS):
            ids["chat"] = user.chat().id
            for _ in range(TURNS):
                self.chat.say(f"{remark()}. What should I tell them?")
        steps = [{"description": step} for step in STEPS]
        ids["guide"] = user.post("guides", name="Coffee", steps=steps)["id"]
        ids["task"] = user.post(f"guides/{ids['guide']}/start")["session_id"]
        seats = {"role_ids": ["coach", "assistant", "interviewer"], "auto_confirm": True}
        ids["table"] = user.post("roundtables", topic=remark(), **seats)["id"]
        eventually(lambda: user.call("GET", f"roundtables/{ids['table']}")["stage"] == "done", 60)

    def add_search(self) -> None:
        user, ids = self.user, self.ids
        found = user.post("search", query="Python")
        ids["search"], ids["candidate"] = found["session_id"], found["candidates"][0]["id"]
        ids["pool"] = user.all("pools")[0]["id"]
        best = {"name": "Best", "candidate_id": ids["candidate"]}
        ids["shortlist"] = user.post(f"pools/{ids['pool']}/shortlists", **best)["id"]
