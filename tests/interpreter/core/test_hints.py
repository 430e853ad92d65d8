from tests.support.table import Table


def test_a_seat_shows_a_hint_once_and_why_always_has_it():
    table = Table("dino-riders")
    assert "ends that" in table.ok("rider rolls own dice")["text"]
    assert "ends that" not in table.ok("dino rolls own dice")["text"]
    assert '"shell rolls for dino" ends that' in table.ok("why")["text"]
    assert "ends that" in Table("dino-riders").ok("dino rolls own dice")["text"]
