"""Gives a user something of everything that RoleCall stores, each with a marker in it."""

from harness.client import Chat, Client, eventually


def use_everything(user: Client, marker: str) -> Chat:
    assistant_id = user.all("assistants")[0]["id"]
    user.post(f"assistants/{assistant_id}/roles", name="Poet", system_prompt=f"{marker} role")
    user.post("memories", content=f"I keep bees in {marker}.")
    user.post("account/tokens", name=f"{marker} token")

    file = user.call("POST", "attachments", files={"file": ("筆記.txt", f"{marker} file")})
    chat = user.chat()
    user.post(f"{chat.path}/messages", content=f"{marker} message", attachment_ids=[file["id"]])
    user.post(f"{chat.path}/retry", role_id="coach")

    user.outcome(user.upload("candidates/import", f"name,skills\nAl {marker},Go\n".encode()))
    [found] = user.post("search", query=f"Go {marker}")["candidates"]
    pool_id = user.all("pools")[0]["id"]
    user.post(f"pools/{pool_id}/shortlists", name=f"{marker} list", candidate_id=found["id"])

    guide = user.post("guides", name=f"{marker} guide", steps=[{"description": "Boil water."}])
    task = user.post(f"guides/{guide['id']}/start")
    user.post("state/process", text=f"Boiling water in {marker}", **task)

    seats = {"role_ids": ["coach", "assistant"], "rounds": 1, "auto_confirm": True}
    table = user.post("roundtables", topic=f"{marker} topic", **seats)
    eventually(lambda: user.call("GET", f"roundtables/{table['id']}")["stage"] == "done")
    return chat
