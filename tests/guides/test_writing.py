from guides.steps import Step

TEA = {"name": "Tea", "steps": ["Boil water", {"title": "Steep", "duration": 210}]}


def test_a_guide_is_stored_tidied(owner):
    response = owner.request("POST", "guides", TEA)

    assert response.status_code == 201
    assert owner.call("GET", f"guides/{response.json()['id']}")["steps"] == [
        Step(description="Boil water").model_dump(mode="json"),
        Step(description="Steep", duration="3 minutes 30 seconds").model_dump(mode="json"),
    ]
