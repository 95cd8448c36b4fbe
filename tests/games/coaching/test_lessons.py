from tests.support.play import API

TAUGHT = [
    *("full_number", "satisfied_number", "empty_line", "full_line"),
    *("one_one", "one_two", "one_two_one", "one_two_two_one"),
    *("number_against_line", "subtraction", "mine_count"),
]


def test_anyone_gets_a_lesson_for_each_technique_with_an_answer_on_hidden_cells(client):
    lessons = client.get(f"{API}/lessons/").json()
    assert [lesson["technique"] for lesson in lessons] == TAUGHT
    for lesson in lessons:
        answer = lesson["answer"]
        shown = {lesson["board"][at["row"]][at["col"]] for at in answer["safe"] + answer["mines"]}
        assert shown == {"."}
        assert bool(lesson["row_totals"]) == ("line" in lesson["technique"])
