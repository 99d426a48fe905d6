import pytest

from cuttle._lab.journal import Journal


def test_a_run_resumes_where_it_was_killed(tmp_path):
    file = tmp_path / "new" / "journal"
    assert list(Journal(file, "classic", {"seed": 1}).results(2, lambda number: number)) == [0, 1]
    file.write_text(file.read_text() + '{"result": 2, "sec')
    resumed = Journal(file, "classic", {"seed": 1})
    assert list(resumed.results(4, lambda number: -number)) == [0, 1, -2, -3]
    assert resumed.about["games"] == 4
    assert list(Journal(file, "classic", {"seed": 1}).results(4, lambda number: None)) == [0, 1, -2, -3]


@pytest.mark.parametrize(("text", "cause"), [('{"seed":2}\n', "was begun with"), ("My notes\n", "is not a journal")])
def test_another_file_is_refused_and_left_alone(tmp_path, text, cause):
    (file := tmp_path / "journal").write_text(text)
    with pytest.raises(ValueError, match=cause):
        Journal(file, "classic", {"seed": 1})
    assert file.read_text() == text
