from sayroll.rules.broncosaurus.sheets.conditions import known_conditions


def test_conditions_name_only_known_conditions():
    known = known_conditions()
    named = {other for rule in known.values() for other in (rule.implies, rule.failure, rule.waits_for, rule.then)}
    assert named - {""} <= known.keys()
