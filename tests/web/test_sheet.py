from mathtips.sheet import write_sheet
from tests.sheet.test_writing import row, sheet


def test_the_route_writes_what_it_is_given(client):
    content = sheet(symbols=[row("m", "a lone \ud800 surrogate", source="reader")])
    reply = client.post("/v1/sheet", json={"sheet": content, "format": "latex"})
    assert reply.json == {"text": write_sheet(content, "latex")}


def test_a_sheet_of_the_wrong_shape_or_past_the_limit_is_refused(client):
    assert client.post("/v1/sheet", json={"sheet": sheet(symbols=["m"])}).status_code == 400
    assert client.post("/v1/sheet", json={"sheet": sheet(title="m" * 2**20)}).status_code == 413
