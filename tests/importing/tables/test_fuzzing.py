import pytest

from tests.importing.tables.fuzzing import good_files, outcomes

FILES = good_files()


@pytest.mark.parametrize("kind", FILES)
def test_damaged_files_give_records_or_a_clear_error(tmp_path, kind):
    assert all(outcomes(tmp_path, FILES[kind], seed) for seed in range(25))
