from tests.support.play import API

TAUGHT = [
    *("full_number", "satisfied_number", "empty_line", "full_line"),
    *("one_one", "one_two", "one_two_one", "one_two_two_one"),
    *("number_pair", "number_against_line", "subtraction", "mine_count", "case_analysis"),
]


def test_anyone_gets_a_lesson_for_each_technique_with_an_answer_on_hidden_cells(client):
    lessons = client.get(f"{API}/lessons/").json()
    lessons = [lesson for lesson in lessons if not lesson["shape"]]
    assert [lesson["technique"] for lesson in lessons] == TAUGHT
    for lesson in lessons:
        answer = lesson["answer"]
        shown = {lesson["board"][at["row"]][at["col"]] for at in answer["safe"] + answer["mines"]}
        assert shown == {"."}
        assert bool(lesson["row_totals"]) == ("line" in lesson["technique"])


def test_shaped_lessons_light_their_groups(client):
    lessons = client.get(f"{API}/lessons/").json()
    shaped = [lesson for lesson in lessons if lesson["shape"]]
    assert len(shaped) == 4
    for lesson in shaped:
        groups = lesson["shape"]["groups"]
        lit = [each for each in lesson["answer"]["reasons"] if each["group"] is not None]
        assert lit
        assert all(groups[each["group"]]["kind"] == each["kind"] for each in lit)
