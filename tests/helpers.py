def refusal(response):
    """An error's status and type, having checked that it has the one shape."""
    body = response.json()
    assert set(body) == {"error_type", "error_message", "context", "timestamp"}
    assert body["error_message"]
    return response.status_code, body["error_type"]


def text_of(events):
    return "".join(event["text"] for event in events if event["type"] == "delta")
