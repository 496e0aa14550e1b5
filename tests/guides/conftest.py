import base64
from io import BytesIO

import pytest
from PIL import Image

STEPS = [
    {
        "title": "Boil",
        "description": "Boil water in the kettle.",
        "tools": ["kettle"],
        "safety_notes": ["Steam scalds."],
    },
    {
        "title": "Grind",
        "description": "Grind the coffee beans.",
        "tools": ["grinder", "scale"],
        "visual_cues": ["beans in a hand mill"],
        "completion_indicators": ["It feels like sand."],
        "safety_notes": ["Keep fingers out."],
        "duration": "1 minute",
    },
    {
        "title": "Rinse",
        "description": "Rinse the paper filter.",
        "tools": ["dripper"],
        "safety_notes": ["The cone gets hot."],
    },
    {"title": "Pour", "description": "Pour in slow circles over the grounds."},
    {"title": "Serve", "description": "Serve it in a warm mug."},
]


class Task:
    def __init__(self, client, steps=STEPS, **start):
        self.client = client
        self.guide_id = client.post("guides", name="Filter brew", steps=steps)["id"]
        self.id = client.post(f"guides/{self.guide_id}/start", **start)["session_id"]
        self.path = f"state/sessions/{self.id}"

    def observe(self, text=None, **fields):
        return self.client.post("state/process", session_id=self.id, text=text, **fields)

    def query(self, query, **fields):
        return self.client.post("state/query", session_id=self.id, query=query, **fields)

    def ask(self, query, **fields):
        return self.query(query, **fields)["response"]

    def move(self, **order):
        return self.client.post(f"{self.path}/move", **order)

    @property
    def state(self):
        return self.client.call("GET", self.path)

    def twin(self):
        """The same session over a connection of its own, for another thread."""
        twin = object.__new__(Task)
        vars(twin).update(vars(self), client=type(self.client)(self.client.url, self.client.token))
        return twin


@pytest.fixture
def task(owner):
    return Task(owner)


@pytest.fixture
def grinding(owner):
    return Task(owner, step=2)


def picture(colour="red", size=(64, 48), kind="JPEG", **options):
    Image.new("RGB", size, colour).save(content := BytesIO(), kind, **options)
    return base64.b64encode(content.getvalue()).decode()


def picture_in(call):
    [part, _text] = call.messages[-1]["content"]
    return Image.open(BytesIO(base64.b64decode(part["image_url"]["url"].partition(",")[2])))
