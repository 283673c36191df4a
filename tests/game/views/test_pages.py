from game.services import house


def test_the_lobby_keeps_a_tables_name_as_text(client, db):
    house.add_table(name="</script><b>")
    page = client.get("/").text
    assert "&lt;/script&gt;&lt;b&gt;" in page
    assert "</script><b>" not in page


def test_the_lobby_leads_back_to_your_seat(client, ann, table):
    client.force_login(ann.player)
    assert "Back to your table" not in client.get("/").text
    ann.do("sit")
    assert "Back to your table" in client.get("/").text


def test_a_table_needs_a_login_and_comes_with_its_snapshot(client, ann, table):
    address = table.get_absolute_url()
    assert client.get(address).url == f"/accounts/login/?next={address}"
    client.force_login(ann.player)
    assert client.get(address).context["snapshot"] == ann.look()
    assert client.get("/tables/999/").status_code == 404


def test_a_link_to_a_room_asks_before_it_seats(client, ann, bob):
    room = ann.make(game="8-ball", mode="room")
    client.force_login(bob.player)
    assert client.get(ann.table.get_absolute_url()).status_code == 403
    assert room["code"] in client.get(f"/join/{room['code']}/").text
    assert ann.look()["seats"][1] is None
    assert "not the code" in client.post("/join/", {"code": "\x00?"}).text
    assert client.post("/join/", {"code": room["code"]}).url == ann.table.get_absolute_url()
    assert ann.look()["seats"][1]["username"] == "bob"
    assert ann.table.get_absolute_url() in client.get("/").text
