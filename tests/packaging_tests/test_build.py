from tests.packaging_tests.scripts import load_script


def test_the_uninstaller_names_each_file_before_its_folder_and_empties_no_folder(tmp_path):
    (tmp_path / "inner" / "deep").mkdir(parents=True)
    for name in ("floodgui.exe", "inner/a$b.dll", "inner/deep/c.txt"):
        (tmp_path / name).touch()
    assert load_script("build").removals(tmp_path).splitlines() == [
        r'Delete "$INSTDIR\inner\deep\c.txt"',
        r'RMDir "$INSTDIR\inner\deep"',
        r'Delete "$INSTDIR\inner\a$$b.dll"',
        r'RMDir "$INSTDIR\inner"',
        r'Delete "$INSTDIR\floodgui.exe"',
    ]
