import errno
from pathlib import Path

import pytest

from floodgui.errors import UserError
from floodgui.exporting.atomic import replacing


def test_old_file_stays_until_the_new_one_is_whole(tmp_path):
    (path := tmp_path / "a.txt").write_text("old")
    with replacing(path) as draft:
        draft.write_text("new")
        assert path.read_text() == "old"
    assert [(file, file.read_text()) for file in tmp_path.iterdir()] == [(path, "new")]


# Simulated: only Windows locks files, and no folder is read-only to an administrator.
@pytest.mark.parametrize(
    ("step", "code", "cause"),
    [
        ("open", errno.EACCES, "open in another program"),
        ("replace", errno.EACCES, "open in another program"),
        ("touch", errno.EACCES, "cannot save files in the folder"),
        ("touch", errno.EROFS, "cannot save files in the folder"),
        ("touch", errno.ENOSPC, "not enough room"),
    ],
)
def test_failure_is_explained_and_leaves_the_old_file(tmp_path, monkeypatch, step, code, cause):
    def fail(*args, **kwargs):
        raise OSError(code, "refused")

    (path := tmp_path / "a.txt").write_text("old")
    with monkeypatch.context() as patch:
        patch.setattr(Path, step, fail)
        with pytest.raises(UserError, match=cause), replacing(path) as draft:
            draft.write_text("new")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]
